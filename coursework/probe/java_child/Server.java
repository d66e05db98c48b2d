package coursework.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * Answers the requests that probe/child.py lists. The main thread listens, and a worker runs their
 * code. A worker that must not go on is left asleep, and replaced: no `catch` can undo that.
 *
 * <p>The child uses no lambdas, because the first one slows a JVM's start.
 */
public class Server extends Thread {
    static final long STACK_BYTES = 2 << 20;
    static final int MOST_SLEEPERS = 100; // workers left asleep, before a new JVM is cheaper
    static final BlockingQueue<Map<String, Object>> REQUESTS = new LinkedBlockingQueue<>();
    static final PrintStream REPLIES = System.out;

    static Map<String, Object> submission;
    static volatile Thread worker;
    static volatile Loader loader;
    static volatile Terminal terminal;
    static Calls calls;
    static boolean isConversing;
    static int sleepers;
    static byte[] reserve; // memory to reply with, when they have used all the rest

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setProperty("user.home", System.getenv("HOME"));
        System.setProperty("java.io.tmpdir", System.getenv("HOME"));
        submission = Json.read(input.readLine());
        forget();
        new Server().start();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                giveUp("exited");
            }
        });
        reply(Json.of());
        for (String line; (line = input.readLine()) != null; ) {
            Map<String, Object> request = Json.read(line);
            if (request.get("do").equals("stop")) giveUp("hung");
            REQUESTS.add(request);
        }
        Runtime.getRuntime().halt(0);
    }

    private Server() {
        super(null, null, "main", STACK_BYTES);
        worker = this;
    }

    @Override
    public void run() {
        while (true) {
            Map<String, Object> request = nextRequest();
            try {
                answer(request);
            } catch (Calls.Refusal refusal) {
                reply(Json.of("refusal", refusal.getMessage()));
            } catch (Throwable error) {
                reserve = null;
                reply(Json.of("error", describe(error)));
            }
            isConversing = false;
        }
    }

    private static void answer(Map<String, Object> request) throws Exception {
        switch ((String) request.get("do")) {
            case "load":
                forget();
                reply(Json.of());
                break;
            case "contents":
                List<Object> classes = new Members(loader).describeAll();
                reply(Json.of("classes", classes, "functions", List.of(), "errors", List.of()));
                break;
            case "calls":
                for (Object call : (List<?>) request.get("calls")) perform(call);
                break;
            case "trace":
                perform(request.get("call"));
                break;
            case "snapshot":
                reply(calls.heap.snapshot(calls.variables, (Integer) request.get("limit")));
                break;
            default:
                forget();
                isConversing = true;
                runProgram(loader.loadClass((String) request.get("main")));
                reply(Json.of());
        }
    }

    @SuppressWarnings("unchecked")
    private static void forget() {
        Map<String, Object> files = (Map<String, Object>) submission.get("units");
        loader = new Loader((String) submission.get("folder"), files);
        calls = new Calls(loader);
        terminal = new Terminal();
        if (reserve == null) reserve = new byte[1 << 20];
    }

    private static void perform(Object call) throws Exception {
        terminal.room = Terminal.MOST_OUTPUT;
        reply(Json.of("value", calls.perform((List<?>) call)));
    }

    private static void runProgram(Class<?> type) throws Exception {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException newerKind) { // from Java 25, it may also be an object's
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object owner = Members.isStatic(main) ? null : calls.construct(type, List.of());
        main.invoke(owner, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
    }

    private static Map<String, Object> nextRequest() {
        while (true) {
            try {
                return REQUESTS.take();
            } catch (InterruptedException byTheirCode) {
                // Go on waiting.
            }
        }
    }

    private static synchronized void reply(Map<String, Object> reply) {
        reply.put("output", terminal.take());
        byte[] line = ("\u001e" + Json.write(reply, new StringBuilder()) + "\n").getBytes(UTF_8);
        REPLIES.write(line, 0, line.length);
        REPLIES.flush();
    }

    private static Map<String, Object> describe(Throwable error) {
        while (error.getCause() != null
                && (error instanceof InvocationTargetException
                        || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        Map<String, Object> description = failure("raised", error.getStackTrace());
        String message = error.getMessage() == null ? "" : error.getMessage();
        description.put("type", error.getClass().getSimpleName());
        description.put("message", Heap.plain(message));
        return description;
    }

    /** A kind of CodeError, at the innermost line of theirs. */
    private static Map<String, Object> failure(String kind, StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            Object file = loader.fileOf(frame.getClassName());
            int line = Math.max(0, frame.getLineNumber());
            if (file != null) return Json.of("kind", kind, "file", file, "line", line);
        }
        return Json.of("kind", kind);
    }

    static synchronized void giveUp(String kind) {
        reply(Json.of("error", failure(kind, worker.getStackTrace()), "last", true));
        Runtime.getRuntime().halt(0);
    }

    /** Never returns to their code. */
    private static void leave(String kind) {
        boolean isTheirThread = currentThread() != worker;
        if (isTheirThread || ++sleepers > MOST_SLEEPERS) giveUp(kind);
        reply(Json.of("error", failure(kind, currentThread().getStackTrace())));
        isConversing = false;
        new Server().start();
        while (true) LockSupport.park();
    }

    /** The next line from the keyboard, or null at the end of the input. */
    static String nextLine() {
        if (isConversing) {
            reply(Json.of("waiting", true));
            Map<String, Object> request = nextRequest();
            if (request.get("do").equals("type")) return (String) request.get("line");
        }
        leave("asked");
        return null;
    }

    // Loader sends their calls of System.exit and Thread.sleep here.

    public static void exit(int status) {
        leave("exited");
    }

    public static void sleep(long milliseconds) {}

    public static void sleep(long milliseconds, int nanoseconds) {}

    public static void sleep(Duration duration) {}
}
