package coursework.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Their objects as JSON, in the form that probe/snapshot.py reads. */
class Heap {
    static final Object NOT_PLAIN = new Object();
    static final int LONGEST_TEXT = 10_000;

    private final Loader loader;
    private final Members members;
    private final Map<Object, Integer> ids = new IdentityHashMap<>();
    /** Only these show their static fields: reading another's would run its initialiser. */
    private final List<Class<?>> classesInUse = new ArrayList<>();

    private final List<Object> waiting = new ArrayList<>();
    private final Map<Object, Object> met = new IdentityHashMap<>();

    Heap(Loader loader) {
        this.loader = loader;
        members = new Members(loader);
    }

    int idOf(Object thing) {
        ids.putIfAbsent(thing, ids.size() + 1);
        return ids.get(thing);
    }

    void noteInUse(Class<?> type) {
        for (Class<?> owner : loader.family(type)) {
            if (!owner.isEnum() && !classesInUse.contains(owner)) classesInUse.add(owner);
        }
    }

    /** A value that is shown in place and needs no arrow, or else NOT_PLAIN. */
    static Object plain(Object value) {
        if (value == null || value instanceof Boolean) return value;
        if (value instanceof Number && value.getClass().getName().startsWith("java.lang.")) {
            return value;
        }
        if (value instanceof String || value instanceof Character) {
            String text = value.toString();
            return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        }
        if (!(value instanceof Enum)) return NOT_PLAIN;
        Enum<?> constant = (Enum<?>) value;
        String type = constant.getDeclaringClass().getSimpleName();
        return Json.of("constant", constant.name(), "type", type);
    }

    /** The library collection that a class is or extends. An abstract one holds nothing. */
    String libraryOf(Class<?> type) {
        while (loader.isTheirs(type)) type = type.getSuperclass();
        boolean holdsItems =
                Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
        return holdsItems && !Modifier.isAbstract(type.getModifiers()) ? type.getSimpleName() : "";
    }

    /** The first items of an array or a collection. A map's keys and values take turns. */
    static List<Object> itemsOf(Object thing, int most) {
        List<Object> items = new ArrayList<>();
        if (thing.getClass().isArray()) {
            for (int i = 0; i < Math.min(most, Array.getLength(thing)); i++) {
                items.add(Array.get(thing, i));
            }
            return items;
        }
        boolean isMap = thing instanceof Map;
        for (Object item : isMap ? ((Map<?, ?>) thing).entrySet() : (Collection<?>) thing) {
            if (most-- == 0) break;
            if (isMap) items.add(((Map.Entry<?, ?>) item).getKey());
            items.add(isMap ? ((Map.Entry<?, ?>) item).getValue() : item);
        }
        return items;
    }

    Map<String, Object> snapshot(Map<String, Object> variables, int limit)
            throws IllegalAccessException {
        waiting.clear();
        met.clear();
        Map<String, Object> named = Json.of(), classes = Json.of();
        for (String name : variables.keySet()) {
            if (!name.startsWith("_")) named.put(name, value(variables.get(name)));
        }
        List<Object> objects = new ArrayList<>();
        for (int done = 0; ; ) { // both lists grow as we go
            if (done < classesInUse.size()) {
                Class<?> type = classesInUse.get(done++);
                Map<String, Object> shared = fields(type, null);
                if (!shared.isEmpty()) classes.put(loader.nameOf(type), shared);
            } else if (objects.size() < Math.min(limit, waiting.size())) {
                objects.add(open(waiting.get(objects.size()), limit));
            } else {
                return Json.of("variables", named, "classes", classes,
                        "objects", objects, "frames", List.of());
            }
        }
    }

    private Object value(Object thing) {
        Object plain = plain(thing);
        if (plain != NOT_PLAIN) return plain;
        if (met.put(thing, thing) == null) waiting.add(thing);
        return Json.of("id", idOf(thing));
    }

    /** An object's fields, or with no object, the static ones that the class declares. */
    private Map<String, Object> fields(Class<?> type, Object thing) throws IllegalAccessException {
        Map<String, Object> values = Json.of();
        for (Field field : members.fields(type)) {
            boolean isStatic = Members.isStatic(field);
            if (thing == null ? isStatic && field.getDeclaringClass() == type : !isStatic) {
                field.setAccessible(true);
                values.put(field.getName(), value(field.get(thing)));
            }
        }
        return values;
    }

    private Object open(Object thing, int limit) throws IllegalAccessException {
        Class<?> type = thing.getClass();
        noteInUse(type);
        String library = libraryOf(type);
        String kind = "opaque";
        int length = 0;
        if (type.isArray()) {
            kind = "array";
            length = Array.getLength(thing);
        } else if (!library.isEmpty()) {
            boolean isMap = thing instanceof Map;
            kind = isMap ? "map" : "collection";
            length = isMap ? ((Map<?, ?>) thing).size() : ((Collection<?>) thing).size();
        }
        Map<String, Object> fields = fields(type, thing);
        List<Object> items = new ArrayList<>();
        if (length > 0) {
            for (Object item : itemsOf(thing, limit)) items.add(value(item));
        }
        if (loader.isTheirs(type)) kind = "object";
        String name = Objects.requireNonNullElse(loader.nameOf(type), "lambda");
        return List.of(idOf(thing), name, kind, fields, items, length, library);
    }
}
