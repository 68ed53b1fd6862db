import java.io.File;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs a person's Java program, whatever its classes are called. */
public class JudgebotDriver {
    /** Takes the folder of the classes, and the function to call or else "". */
    public static void main(String[] args) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
        if (args[1].isEmpty()) {
            find(args[0], "main", 1).invoke(null, (Object) new String[0]);
            return;
        }
        String[] words = new String(Files.readAllBytes(Paths.get("input.txt"))).trim().split("\\s+");
        Object[] numbers = Arrays.stream(words).map(Integer::valueOf).toArray();
        Method function = find(args[0], args[1], numbers.length);
        Object owner = null;
        if (!Modifier.isStatic(function.getModifiers())) {
            owner = make(function.getDeclaringClass());
        }
        System.err.println("\n@judgebot returned " + function.invoke(owner, numbers));
        System.exit(0);
    }

    /** An inner class needs an instance of its outer one. */
    static Object make(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> maker =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        maker.setAccessible(true);
        return outer == null ? maker.newInstance() : maker.newInstance(make(outer));
    }

    static Method find(String folder, String name, int parameters) throws Exception {
        List<String> files = new ArrayList<>(Arrays.asList(new File(folder).list()));
        Collections.sort(files);
        files.sort(Comparator.comparing(file -> !file.matches("(Main|Solution)\\.class")));
        for (String file : files) {
            if (!file.endsWith(".class") || file.startsWith("JudgebotDriver")) continue;
            ClassLoader loader = JudgebotDriver.class.getClassLoader();
            Class<?> type = Class.forName(file.replace(".class", ""), false, loader);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == parameters) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException(name);
    }

    static void crash(Throwable error) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            error = error.getCause();
        }
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (place.isEmpty() && "program.java".equals(frame.getFileName())) {
                place = "program.java:" + frame.getLineNumber() + " ";
            }
        }
        System.out.flush();
        System.err.println("\n@judgebot crash " + place + error.toString().replace("java.lang.", ""));
        Runtime.getRuntime().halt(1);
    }
}
