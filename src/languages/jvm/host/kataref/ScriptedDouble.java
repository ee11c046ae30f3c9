package kataref;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A stand-in for any interface, which gives scripted answers and records its calls. */
final class ScriptedDouble implements InvocationHandler {

  static final class OutOfAnswers extends RuntimeException {

    OutOfAnswers(String method) {
      super(method + " was called again after its last answer");
    }
  }

  final List<Object> calls = new ArrayList<>();
  private final Map<?, ?> script;

  ScriptedDouble(Map<?, ?> script) {
    this.script = script;
  }

  Object as(Class<?> type) {
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] { type }, this);
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
    if (method.getDeclaringClass() == Object.class) return method.invoke(this, args);
    for (Map.Entry<?, ?> scripted : script.entrySet()) {
      String name = (String) scripted.getKey();
      if (!Members.loose(name).equals(Members.loose(method.getName()))) continue;
      List<Object> call = new ArrayList<>(List.of(name));
      if (args != null) for (Object arg : args) call.add(Values.toJson(arg, 0));
      calls.add(call);
      List<?> answers = (List<?>) scripted.getValue();
      if (answers != null && answers.isEmpty()) throw new OutOfAnswers(name);
      return answers == null ? null : answers.remove(0);
    }
    if (method.isDefault()) {
      Class<?> owner = method.getDeclaringClass();
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
        .unreflectSpecial(method, owner)
        .bindTo(proxy)
        .invokeWithArguments(args == null ? new Object[0] : args);
    }
    throw new UnsupportedOperationException(
      "the test double has no " + method.getName() + ", only " + script.keySet()
    );
  }
}
