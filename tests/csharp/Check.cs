using System;
using System.Linq;
using System.Reflection;

static class Check
{
    public static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new Exception($"expected {expected}, got {actual}");
    }

    public static void That(bool condition, string claim)
    {
        if (!condition) throw new Exception("it is not so that " + claim);
    }

    public static T Throws<T>(Action action, string words = "") where T : Exception
    {
        try { action(); }
        catch (T thrown) when (thrown.GetType() == typeof(T) && thrown.Message.Contains(words))
        {
            return thrown;
        }
        throw new Exception("nothing threw " + typeof(T).Name);
    }

    // Runs each public static method of the suite.
    public static void RunAll(Type suite)
    {
        MethodInfo[] tests = suite.GetMethods(BindingFlags.Public | BindingFlags.Static);
        That(tests.Any(), "the suite has tests");
        foreach (MethodInfo test in tests)
        {
            Console.Error.WriteLine(test.Name);
            test.Invoke(null, null);
        }
    }
}
