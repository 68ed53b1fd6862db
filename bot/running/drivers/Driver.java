/**
 * Calls a person's function on the input's numbers, whatever their classes are called.
 * It imports nothing, since they may have a List or a File of their own.
 */
class JudgebotDriver {
    public static void main(String[] args) throws Throwable {
        String[] words = new java.io.BufferedReader(new java.io.InputStreamReader(System.in))
            .readLine().trim().split("\\s+");
        Object[] numbers = new Object[words.length];
        for (int at = 0; at < words.length; at++) numbers[at] = Integer.valueOf(words[at]);
        java.lang.reflect.Method function = find(args[0], numbers.length);
        boolean isStatic = java.lang.reflect.Modifier.isStatic(function.getModifiers());
        Object owner = isStatic ? null : make(function.getDeclaringClass());
        System.err.println("\n@judgebot returned " + function.invoke(owner, numbers));
        System.exit(0);
    }

    /** An inner class needs an instance of its outer one. */
    static Object make(Class<?> type) throws Exception {
        boolean isStatic = java.lang.reflect.Modifier.isStatic(type.getModifiers());
        Class<?> outer = isStatic ? null : type.getEnclosingClass();
        java.lang.reflect.Constructor<?> maker =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        maker.setAccessible(true);
        return outer == null ? maker.newInstance() : maker.newInstance(make(outer));
    }

    static java.lang.reflect.Method find(String name, int parameters) throws Exception {
        String[] files = new java.io.File(".").list();
        java.util.Arrays.sort(files);
        java.lang.reflect.Method found = null;
        for (String file : files) {
            if (!file.endsWith(".class")) continue;
            ClassLoader loader = JudgebotDriver.class.getClassLoader();
            Class<?> type = Class.forName(file.replace(".class", ""), false, loader);
            for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
                if (fits && (found == null || file.equals("Solution.class"))) found = method;
            }
        }
        if (found == null) throw new NoSuchMethodException(name);
        found.setAccessible(true);
        return found;
    }
}
