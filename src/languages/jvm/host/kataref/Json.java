package kataref;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JDK has no JSON. This reads only what kataref writes: it has no spaces. */
final class Json {

  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  static Object parse(String text) {
    return new Json(text).value();
  }

  private Object value() {
    if (skip("\"")) return string();
    if (skip("true")) return true;
    if (skip("false")) return false;
    if (skip("null")) return null;
    if (skip("[")) {
      List<Object> items = new ArrayList<>();
      for (; !skip("]"); skip(",")) items.add(value());
      return items;
    }
    if (skip("{")) {
      Map<Object, Object> fields = new LinkedHashMap<>();
      for (; !skip("}"); skip(",")) {
        Object key = value();
        skip(":");
        fields.put(key, value());
      }
      return fields;
    }
    int start = at++;
    while (Character.isDigit(text.charAt(at))) at++;
    int wholeEnd = at;
    while ("0123456789.eE+-".indexOf(text.charAt(at)) >= 0) at++;
    if (at > wholeEnd || at - start > 18) return Double.valueOf(text.substring(start, at));
    long whole = Long.parseLong(text, start, at, 10);
    return whole == (int) whole ? (Object) (int) whole : (Object) whole;
  }

  private String string() {
    StringBuilder string = new StringBuilder();
    while (!skip("\"")) {
      if (skip("\\u")) string.append((char) Integer.parseInt(text, at, (at += 4), 16));
      else if (skip("\\")) string.append(
        "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++)))
      );
      else string.append(text.charAt(at++));
    }
    return string.toString();
  }

  private boolean skip(String expected) {
    boolean isThere = text.startsWith(expected, at);
    if (isThere) at += expected.length();
    return isThere;
  }

  static String write(Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out);
    return out.toString();
  }

  private static void write(Object value, StringBuilder out) {
    if (value instanceof String) {
      out.append('"');
      for (char c : ((String) value).toCharArray()) {
        if (c >= ' ' && c != '"' && c != '\\') out.append(c);
        else out.append(String.format("\\u%04x", (int) c));
      }
      out.append('"');
    } else if (value instanceof List) {
      out.append('[');
      for (Object item : (List<?>) value) write(item, separated(out));
      out.append(']');
    } else if (value instanceof Map) {
      out.append('{');
      for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
        write(field.getKey(), separated(out));
        write(field.getValue(), out.append(':'));
      }
      out.append('}');
    } else {
      out.append(value);
    }
  }

  private static StringBuilder separated(StringBuilder out) {
    char last = out.charAt(out.length() - 1);
    return last == '[' || last == '{' ? out : out.append(',');
  }
}
