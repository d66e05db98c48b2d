package coursework.probe;

import java.lang.reflect.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists their classes, in the form that probe/members.py reads. No class is initialised. */
class Members {
    private final Loader loader;

    Members(Loader loader) {
        this.loader = loader;
    }

    List<Object> describeAll() throws ClassNotFoundException {
        List<Object> classes = new ArrayList<>();
        for (String name : loader.binaryNames.values()) {
            Class<?> type = loader.loadClass(name);
            if (!type.isAnonymousClass() && !type.isSynthetic()) classes.add(describe(type));
        }
        return classes;
    }

    /** Declared and inherited, without those that are overridden or come from the library. */
    List<Method> methods(Class<?> type) {
        List<Method> all = new ArrayList<>();
        for (Class<?> owner : loader.family(type)) all.addAll(List.of(owner.getDeclaredMethods()));
        all.addAll(List.of(type.getMethods()));
        Map<Object, Method> methods = new LinkedHashMap<>();
        for (Method method : all) {
            if (method.isSynthetic() || !loader.isTheirs(method.getDeclaringClass())) continue;
            Object signature = List.of(method.getName(), List.of(method.getParameterTypes()));
            methods.putIfAbsent(signature, method);
        }
        return new ArrayList<>(methods.values());
    }

    /** Inherited ones first. */
    List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner : loader.family(type)) {
            int place = 0;
            for (Field field : owner.getDeclaredFields()) {
                if (!field.isSynthetic()) fields.add(place++, field);
            }
        }
        return fields;
    }

    static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    /** Whether its constructors secretly take an object of the class around it. */
    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private Object describe(Class<?> type) {
        List<Object> constructors = new ArrayList<>(), methods = new ArrayList<>();
        List<Object> fields = new ArrayList<>(), bases = new ArrayList<>();
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.isSynthetic()) continue;
            int hidden = isInner(type) ? 1 : 0;
            constructors.add(describe(constructor, type.getSimpleName(), "", hidden));
        }
        for (Method method : methods(type)) {
            methods.add(describe(method, method.getName(), text(method.getGenericReturnType()), 0));
        }
        for (Field field : fields(type)) {
            fields.add(Json.of(
                    "name", field.getName(),
                    "type", text(field.getGenericType()),
                    "visibility", visibility(field),
                    "static", isStatic(field),
                    "final", Modifier.isFinal(field.getModifiers())));
        }
        for (Class<?> base = type; base != null; base = base.getSuperclass()) {
            if (base != type && base != Object.class) bases.add(loader.nameOf(base));
            for (Class<?> promise : base.getInterfaces()) bases.add(loader.nameOf(promise));
        }
        String kind = Modifier.isAbstract(type.getModifiers()) ? "abstract" : "class";
        return Json.of(
                "name", loader.nameOf(type),
                "file", loader.fileOf(type.getName()),
                "line", 0,
                "kind", type.isEnum() ? "enum" : type.isInterface() ? "interface" : kind,
                "type_parameters", texts(type.getTypeParameters()),
                "bases", bases,
                "constructors", constructors,
                "methods", methods,
                "fields", fields);
    }

    private Object describe(Executable method, String name, String returns, int hidden) {
        List<Object> parameters = new ArrayList<>();
        Parameter[] all = method.getParameters();
        for (Parameter parameter : Arrays.copyOfRange(all, hidden, all.length)) {
            parameters.add(List.of(parameter.getName(), text(parameter.getParameterizedType())));
        }
        return Json.of(
                "name", name,
                "parameters", parameters,
                "returns", returns,
                "visibility", visibility(method),
                "static", isStatic(method),
                "owner", loader.nameOf(method.getDeclaringClass()));
    }

    private static String visibility(Member member) {
        int access =
                member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE);
        return access == 0 ? "package" : Modifier.toString(access);
    }

    /** A type as a student would write it, with no package. */
    private static String text(Type type) {
        if (type instanceof Class) return ((Class<?>) type).getSimpleName();
        if (type instanceof GenericArrayType) {
            return text(((GenericArrayType) type).getGenericComponentType()) + "[]";
        }
        if (!(type instanceof ParameterizedType)) return type.getTypeName();
        ParameterizedType generic = (ParameterizedType) type;
        String arguments = String.join(", ", texts(generic.getActualTypeArguments()));
        return text(generic.getRawType()) + (arguments.isEmpty() ? "" : "<" + arguments + ">");
    }

    private static List<String> texts(Type[] types) {
        List<String> texts = new ArrayList<>();
        for (Type type : types) texts.add(text(type));
        return texts;
    }
}
