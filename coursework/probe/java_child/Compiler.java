package coursework.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.*;

/**
 * Compiles one submission after another, in one JVM because javac is slow to warm up. It runs
 * none of their code. It needs no other file, so that `java Compiler.java` can start it.
 *
 * <p>A request is a folder's name, in quotes. The folder holds 0.java, 1.java and so on, and gets
 * the class files. The reply is a JSON list of facts, each [kind, source number, line, text].
 */
public class Compiler {
    static final List<String> OPTIONS =
            List.of("-g", "-parameters", "-proc:none", "-nowarn", "-XDstringConcat=inline");
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, UTF_8);

    public static void main(String[] arguments) throws IOException {
        FILES.setLocation(StandardLocation.CLASS_PATH, List.of());
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            Compiler compiler = new Compiler(Path.of(line.replace("\"", "")));
            compiler.compileWhatCanBe();
            System.out.println("\u001e{\"facts\": " + compiler.facts + "}");
        }
    }

    final List<Source> sources = new ArrayList<>();
    final List<String> facts = new ArrayList<>();

    Compiler(Path folder) throws IOException {
        for (Path file; Files.exists(file = folder.resolve(sources.size() + ".java")); ) {
            sources.add(new Source(file, sources.size()));
        }
        FILES.setLocation(StandardLocation.CLASS_OUTPUT, List.of(folder.toFile()));
    }

    /** Blanks out each class or import that has an error, and tries again, until the rest build. */
    void compileWhatCanBe() throws IOException {
        boolean hasReported = false;
        while (true) {
            int known = facts.size();
            List<Diagnostic<? extends JavaFileObject>> errors = compile();
            if (errors.isEmpty()) return;
            facts.subList(known, facts.size()).clear();
            List<Diagnostic<? extends JavaFileObject>> copies = new ArrayList<>(errors);
            copies.removeIf(error -> !error.getCode().equals("compiler.err.duplicate.class"));
            boolean hasChanged = false;
            for (Diagnostic<? extends JavaFileObject> error : copies.isEmpty() ? errors : copies) {
                Source source = (Source) error.getSource();
                // Later errors may come from our blanking, so only the first lot are theirs.
                if (!hasReported) {
                    String kind = copies.isEmpty() ? "error" : "copy";
                    note(kind, source, error.getLineNumber(), error.getMessage(Locale.ROOT));
                }
                hasChanged |= source != null && source.blankAround(error.getPosition());
            }
            hasReported |= copies.isEmpty();
            if (!hasChanged) return;
        }
    }

    List<Diagnostic<? extends JavaFileObject>> compile() throws IOException {
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
        };
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject source)
                    throws IOException {
                note("class", (Source) source, 0, name);
                return super.getJavaFileForOutput(place, name, kind, null);
            }
        };
        JavacTask task = (JavacTask)
                JAVAC.getTask(Writer.nullWriter(), files, listener, OPTIONS, null, sources);
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        int number = 0;
        for (CompilationUnitTree unit : task.parse()) {
            sources.get(number++).findParts(unit, positions);
        }
        if (!errors.isEmpty()) return errors;
        for (Element type : task.analyze()) noteMains(type, task.getElements());
        if (errors.isEmpty()) task.generate();
        return errors;
    }

    void noteMains(Element type, Elements elements) {
        if (!(type instanceof TypeElement)) return;
        for (Element member : type.getEnclosedElements()) {
            noteMains(member, elements);
            if (member instanceof ExecutableElement
                    && member.getSimpleName().contentEquals("main")) {
                boolean isClassic = member.getModifiers().contains(Modifier.STATIC)
                        && ((ExecutableElement) member).getParameters().size() == 1;
                if (isClassic || Runtime.version().feature() >= 25) {
                    note("main", null, 0, elements.getBinaryName((TypeElement) type).toString());
                }
            }
        }
    }

    void note(String kind, Source source, long line, String text) {
        StringBuilder fact = new StringBuilder("[\"" + kind + "\", ");
        fact.append(source == null ? null : source.number).append(", " + line + ", \"");
        for (char c : text.toCharArray()) {
            fact.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
        }
        facts.add(fact + "\"]");
    }

    static class Source extends SimpleJavaFileObject {
        final int number;
        final StringBuilder text;
        final List<long[]> parts = new ArrayList<>(); // where each import and class starts and ends

        Source(Path file, int number) throws IOException {
            super(file.resolveSibling("Source" + number + ".java").toUri(), Kind.SOURCE);
            this.number = number;
            text = new StringBuilder(Files.readString(file));
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text.toString();
        }

        /** Course sites rename files, so a public class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }

        void findParts(CompilationUnitTree unit, SourcePositions at) {
            List<Tree> trees = new ArrayList<>(unit.getImports());
            trees.addAll(unit.getTypeDecls());
            parts.clear();
            for (Tree tree : trees) {
                long start = at.getStartPosition(unit, tree), end = at.getEndPosition(unit, tree);
                parts.add(new long[] {start, end});
            }
        }

        /** Blanks the part that holds a position, or else the whole file. Line ends stay. */
        boolean blankAround(long position) {
            long[] span = {0, text.length()};
            for (long[] part : parts) {
                if (0 <= part[0] && part[0] <= position && position < part[1]) span = part;
            }
            boolean hasChanged = false;
            for (int i = (int) span[0]; i < Math.min(span[1], text.length()); i++) {
                if (text.charAt(i) != '\n' && text.charAt(i) != ' ') {
                    text.setCharAt(i, ' ');
                    hasChanged = true;
                }
            }
            return hasChanged;
        }
    }
}
