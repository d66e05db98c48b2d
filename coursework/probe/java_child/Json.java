package coursework.probe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Just enough JSON for what our own parent sends and reads. */
class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> read(String text) {
        return (Map<String, Object>) new Json(text).value();
    }

    /** An object, from its keys and values by turns. */
    static Map<String, Object> of(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) map.put((String) pairs[i], pairs[i + 1]);
        return map;
    }

    private char next() {
        while (" ,:".indexOf(text.charAt(at)) >= 0) at++;
        return text.charAt(at);
    }

    private Object value() {
        char first = next();
        int start = at++;
        if (first == '"') return string();
        if (first == '[') {
            List<Object> list = new ArrayList<>();
            while (next() != ']') list.add(value());
            at++;
            return list;
        }
        if (first == '{') {
            Map<String, Object> map = of();
            while (next() != '}') map.put((String) value(), value());
            at++;
            return map;
        }
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return word.equals("true");
        try {
            long number = Long.parseLong(word);
            if (number == (int) number) return (int) number;
            return number;
        } catch (NumberFormatException notWhole) {
            return Double.valueOf(word);
        }
    }

    private String string() {
        StringBuilder result = new StringBuilder();
        for (char c; (c = text.charAt(at++)) != '"'; result.append(c)) {
            if (c != '\\') continue;
            c = text.charAt(at++);
            if (c == 'u') c = (char) Integer.parseInt(text.substring(at, at += 4), 16);
            else c = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(c));
        }
        return result.toString();
    }

    /** Writes only ASCII. */
    static StringBuilder write(Object value, StringBuilder out) {
        String comma = "";
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(entry.getValue(), write(entry.getKey(), out.append(comma)).append(':'));
                comma = ",";
            }
            return out.append('}');
        }
        if (value instanceof List) {
            out.append('[');
            for (Object item : (List<?>) value) {
                write(item, out.append(comma));
                comma = ",";
            }
            return out.append(']');
        }
        if (!(value instanceof String)) return out.append(value);
        out.append('"');
        for (char c : ((String) value).toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') out.append(c);
            else out.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
        }
        return out.append('"');
    }
}
