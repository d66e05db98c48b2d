package coursework.probe;

import java.lang.reflect.*;
import java.util.*;

/** The variables that hold their objects, and the calls that are made on them. */
class Calls {
    /** The request makes no sense for this code, which is no fault of the code's. */
    static class Refusal extends Exception {
        Refusal(String reason) {
            super(reason);
        }
    }

    static final int MOST_ITEMS = 10_000; // of a list that is returned
    static final int DEEPEST = 4; // lists within lists, which may hold themselves
    static final Object MISFIT = new Object();
    static final Map<Class<?>, Class<?>> BOXES = Map.of(
            int.class, Integer.class, long.class, Long.class, double.class, Double.class,
            float.class, Float.class, short.class, Short.class, byte.class, Byte.class,
            char.class, Character.class, boolean.class, Boolean.class);

    final Map<String, Object> variables = Json.of();
    final Heap heap;
    private final Loader loader;
    private final Map<Class<?>, List<Method>> methods = new HashMap<>();
    private int unnamed;
    private int conversions; // how far the last arguments had to be stretched to fit

    Calls(Loader loader) {
        this.loader = loader;
        heap = new Heap(loader);
    }

    /** A call is [kind, target, name, arguments, into], as in probe/calls.py. */
    Object perform(List<?> call) throws ReflectiveOperationException, Refusal {
        String kind = (String) call.get(0), target = (String) call.get(1);
        String name = (String) call.get(2), into = (String) call.get(4);
        List<?> arguments = (List<?>) call.get(3);
        if (kind.equals("run")) throw new Refusal("only Python can be typed");
        Object owner = kind.equals("new") ? null : variables.get(target);
        Class<?> type = owner == null ? classCalled(target) : owner.getClass();
        Object result;
        if (kind.equals("new")) {
            result = construct(type, arguments);
        } else if (kind.equals("call")) {
            result = invoke(methodsCalled(name, type, owner), name, owner, arguments);
        } else {
            result = access(type, name, owner, arguments);
        }
        heap.noteInUse(type);
        if (!into.isEmpty()) variables.put(into, result);
        return kind.equals("new") ? remote(result, into) : encode(result, into, 0);
    }

    private Class<?> classCalled(String name) throws ClassNotFoundException, Refusal {
        String binaryName = loader.binaryNames.get(name);
        if (binaryName == null) throw new Refusal("there is no object or class called " + name);
        return loader.loadClass(binaryName);
    }

    Object construct(Class<?> type, List<?> arguments)
            throws ReflectiveOperationException, Refusal {
        String name = type.getSimpleName();
        if (type.isEnum() || Modifier.isAbstract(type.getModifiers())) {
            throw new Refusal(name + " cannot be constructed");
        }
        List<Object> all = new ArrayList<>(arguments);
        if (Members.isInner(type)) all.add(0, construct(type.getEnclosingClass(), List.of()));
        return invoke(List.of(type.getDeclaredConstructors()), name, null, all);
    }

    private List<Method> methodsCalled(String name, Class<?> type, Object owner) {
        if (!methods.containsKey(type)) {
            methods.put(type, new Members(loader).methods(type));
            methods.get(type).addAll(List.of(type.getMethods())); // for the library's, as toString
        }
        List<Method> found = new ArrayList<>();
        for (Method method : methods.get(type)) {
            if (method.getName().equals(name) && (owner != null || Members.isStatic(method))) {
                found.add(method);
            }
        }
        return found;
    }

    /** Calls the overload that the arguments fit best. */
    private Object invoke(
            List<? extends Executable> overloads, String name, Object owner, List<?> arguments)
            throws ReflectiveOperationException, Refusal {
        Executable best = null;
        Object[] bestValues = null;
        int fewest = Integer.MAX_VALUE;
        for (Executable overload : overloads) {
            Class<?>[] types = overload.getParameterTypes();
            if (types.length != arguments.size()) continue;
            conversions = 0;
            Object[] values = new Object[types.length];
            for (int i = 0; i < types.length; i++) values[i] = convert(arguments.get(i), types[i]);
            if (conversions < fewest && !hasMisfit(values) && overload.trySetAccessible()) {
                best = overload;
                bestValues = values;
                fewest = conversions;
            }
        }
        if (best == null) throw new Refusal("there is no " + name + " that takes those arguments");
        if (best instanceof Method) return ((Method) best).invoke(owner, bestValues);
        return ((Constructor<?>) best).newInstance(bestValues);
    }

    /** Reads a field, or sets it if there is an argument. */
    private Object access(Class<?> type, String name, Object owner, List<?> arguments)
            throws ReflectiveOperationException, Refusal {
        Field field = null;
        for (Field each : new Members(loader).fields(type)) {
            if (each.getName().equals(name) && (owner != null || Members.isStatic(each))) {
                field = each;
            }
        }
        if (field == null) throw new Refusal(type.getSimpleName() + " has no field " + name);
        field.setAccessible(true);
        if (arguments.isEmpty()) return field.get(owner);
        Object value = convert(arguments.get(0), field.getType());
        if (value == MISFIT || Modifier.isFinal(field.getModifiers())) {
            throw new Refusal(name + " cannot be given that value");
        }
        field.set(owner, value);
        return null;
    }

    private static boolean hasMisfit(Object[] values) {
        for (Object value : values) {
            if (value == MISFIT) return true;
        }
        return false;
    }

    /** A JSON value as a Java one of some type, or else MISFIT. */
    private Object convert(Object value, Class<?> type) throws ClassNotFoundException, Refusal {
        if (value instanceof List) return convertAll((List<?>) value, type);
        if (value instanceof Map) {
            Map<?, ?> map = (Map<?, ?>) value;
            if (map.containsKey("items")) return convertAll((List<?>) map.get("items"), type);
            if (map.containsKey("constant")) {
                Class<?> kind = type.isEnum() ? type : enumCalled((String) map.get("type"));
                value = convert(map.get("constant"), kind);
            } else if (variables.containsKey(map.get("variable"))) {
                value = variables.get(map.get("variable"));
            } else {
                throw new Refusal("there is no variable called " + map.get("variable"));
            }
        }
        if (value == null) return type.isPrimitive() ? MISFIT : null;
        type = BOXES.getOrDefault(type, type);
        if (type == value.getClass()) return value;
        conversions++;
        if (type.isInstance(value)) return value;
        conversions++;
        if (value instanceof String) {
            String text = (String) value;
            if (type == Character.class && text.length() == 1) return text.charAt(0);
            for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                if (((Enum<?>) constant).name().equalsIgnoreCase(text)) return constant;
            }
        } else if (value instanceof Number) {
            Number number = (Number) value;
            if (type == Double.class) return number.doubleValue();
            if (type == Float.class) return number.floatValue();
            if (type == Long.class && value instanceof Integer) return number.longValue();
            if (type == Short.class && value.equals((int) number.shortValue())) {
                return number.shortValue();
            }
            if (type == Byte.class && value.equals((int) number.byteValue())) {
                return number.byteValue();
            }
        }
        return MISFIT;
    }

    private Class<?> enumCalled(String simpleName) throws ClassNotFoundException, Refusal {
        for (String name : loader.binaryNames.keySet()) {
            if (name.endsWith("." + simpleName)) return classCalled(name);
        }
        return classCalled(simpleName);
    }

    private Object convertAll(List<?> items, Class<?> type) throws ClassNotFoundException, Refusal {
        Class<?> itemType = type.isArray() ? type.getComponentType() : Object.class;
        Object[] values = new Object[items.size()];
        for (int i = 0; i < values.length; i++) values[i] = convert(items.get(i), itemType);
        if (hasMisfit(values)) return MISFIT;
        if (!type.isArray()) {
            List<Object> list = new ArrayList<>(Arrays.asList(values));
            return type.isInstance(list) ? list : MISFIT;
        }
        Object array = Array.newInstance(itemType, values.length);
        for (int i = 0; i < values.length; i++) Array.set(array, i, values[i]);
        return array;
    }

    private Object encode(Object value, String name, int depth) {
        Object plain = Heap.plain(value);
        if (plain != Heap.NOT_PLAIN) return plain;
        boolean isSequence = value.getClass().isArray()
                || value instanceof Collection && !loader.isTheirs(value.getClass());
        if (!isSequence || depth == DEEPEST) return remote(value, name);
        List<Object> items = new ArrayList<>();
        for (Object item : Heap.itemsOf(value, MOST_ITEMS)) items.add(encode(item, "", depth + 1));
        return items;
    }

    private Object remote(Object thing, String name) {
        for (Map.Entry<String, Object> variable : variables.entrySet()) {
            if (name.isEmpty() && variable.getValue() == thing) name = variable.getKey();
        }
        if (name.isEmpty()) variables.put(name = "_" + ++unnamed, thing);
        String type = loader.nameOf(thing.getClass());
        return Json.of("variable", name, "id", heap.idOf(thing), "type", type);
    }
}
