package coursework.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Loads their classes. Each new loader makes them afresh, with their static fields as new. */
class Loader extends ClassLoader {
    /** Calls of these go to the methods of the same names in Server. */
    static final List<String> REDIRECTED =
            List.of("java/lang/System.exit", "java/lang/Thread.sleep");

    static final String SERVER = Server.class.getName();
    static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /** The length of each kind of entry in a class file's constant pool, after its tag. */
    static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final String folder;
    private final Map<String, Object> files; // the student's file for each class
    private final Map<String, String> names = new HashMap<>();
    final Map<String, String> binaryNames = new LinkedHashMap<>();

    Loader(String folder, Map<String, Object> files) {
        super(ClassLoader.getPlatformClassLoader());
        this.folder = folder;
        this.files = files;
        for (String binary : files.keySet()) {
            String name = binary.substring(binary.lastIndexOf('.') + 1).replace('$', '.');
            if (binaryNames.containsKey(name)) name = binary.replace('$', '.');
            binaryNames.put(name, binary);
            names.put(binary, name);
        }
    }

    boolean isTheirs(Class<?> type) {
        return type != null && type.getClassLoader() == this;
    }

    /** A class and its ancestors that are theirs, the class itself first. */
    List<Class<?>> family(Class<?> type) {
        List<Class<?>> family = new ArrayList<>();
        for (; isTheirs(type); type = type.getSuperclass()) family.add(type);
        return family;
    }

    String nameOf(Class<?> type) {
        return isTheirs(type) ? names.get(type.getName()) : type.getSimpleName();
    }

    Object fileOf(String binaryName) {
        return files.get(binaryName);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(SERVER)) return Server.class;
        if (!files.containsKey(name)) throw new ClassNotFoundException(name);
        File file = new File(folder, name.replace('.', '/') + ".class");
        try (FileInputStream in = new FileInputStream(file)) {
            byte[] bytes = redirect(in.readAllBytes());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name);
        }
    }

    /** Adds Server to the constant pool, and points the references to REDIRECTED methods at it. */
    private static byte[] redirect(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] starts = new int[count];
        int end = 10;
        for (int i = 1; i < count; i++) {
            int tag = bytes[end++];
            starts[i] = end;
            end += LENGTHS[tag] + (tag == TEXT ? file.getChar(end) : 0);
            if (tag == LONG || tag == DOUBLE) i++; // which take two places
        }
        for (int start : starts) {
            if (start == 0 || bytes[start - 1] != METHOD) continue;
            String owner = text(file, starts[file.getChar(starts[file.getChar(start)])]);
            String name = text(file, starts[file.getChar(starts[file.getChar(start + 2)])]);
            if (REDIRECTED.contains(owner + "." + name)) file.putChar(start, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));
        byte[] server = SERVER.replace('.', '/').getBytes(ISO_8859_1);
        return ByteBuffer.allocate(bytes.length + server.length + 6)
                .put(bytes, 0, end)
                .put((byte) TEXT).putChar((char) server.length).put(server)
                .put((byte) CLASS).putChar((char) count)
                .put(bytes, end, bytes.length - end)
                .array();
    }

    private static String text(ByteBuffer file, int start) {
        return new String(file.array(), start + 2, file.getChar(start), ISO_8859_1);
    }
}
