// Checks that the callbacks suit IL2CPP, and prints a C file that compiles only if the binding's
// structs, enums and function signatures agree with the headers.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Ferry;
using static Check;

static class Mirror
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
    static readonly Assembly binding = typeof(Session).Assembly;

    static void Main()
    {
        CheckCallbacks();
        Console.WriteLine("#include <ferry/ferry.h>\n#include <ferry/models.h>");
        Console.WriteLine("#include <ferry/request.h>");
        foreach (Type type in binding.GetTypes())
        {
            if (type.Name.StartsWith("ferry_")) AssertLayout(type);
            if (type.IsEnum) AssertValues(type);
        }
        Console.WriteLine("void calls(void) {");
        foreach (MethodInfo method in binding.GetType("Ferry.Interop.Native").GetMethods(Statics))
            AssertCall(method);
        Console.WriteLine("}");
    }

    static void Assert(string claim) => Console.WriteLine($"_Static_assert({claim}, \"{claim}\");");

    static int SizeOf(Type type) => type.IsPointer || type.IsByRef || type.IsArray ? IntPtr.Size
        : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

    static void AssertLayout(Type type)
    {
        // C writes a whole ferry_error, which alone has no `size` to say otherwise.
        Assert($"sizeof({type.Name}) {(type.Name == "ferry_error" ? "==" : ">=")} {SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields())
        {
            string name = Regex.Replace(field.Name, @"_(\d)$", "[$1]");
            string member = $"(({type.Name} *)0)->{name}";
            int size =
                field.GetCustomAttribute<FixedBufferAttribute>()?.Length ?? SizeOf(field.FieldType);
            Assert($"offsetof({type.Name}, {name}) == {Marshal.OffsetOf(type, field.Name)}");
            Assert($"sizeof({member}) == {size}");
            Assert(IsDouble(member, field.FieldType));
        }
    }

    static string IsDouble(string expression, Type type) =>
        $"_Generic({expression}, double: 1, default: 0) == {(type == typeof(double) ? 1 : 0)}";

    static void AssertValues(Type type)
    {
        foreach (Enum value in Enum.GetValues(type))
        {
            if (value.Equals(Ask.Move)) continue; // C has no name for no flags
            string prefix = type == typeof(Verdict) || type == typeof(ErrorCode) ? ""
                : value is Turn turn && turn >= Turn.Solved ? "End"
                : type.Name.Replace("Flags", "");
            string name = Regex.Replace(prefix + value, "[A-Z]", "_$0").ToUpperInvariant();
            Assert($"FERRY{name} == {Convert.ToInt32(value)}");
        }
    }

    // The C compiler checks the number of arguments, and their kinds as far as C# tells them.
    static void AssertCall(MethodInfo method)
    {
        Equal(CallingConvention.Cdecl,
              method.GetCustomAttribute<DllImportAttribute>().CallingConvention);
        Func<Type, string> argument = type =>
        {
            string target = type.GetElementType()?.Name ?? "";
            if (target.StartsWith("ferry_")) return $"({target} *)0";
            return type.HasElementType ? "(void *)0" : type == typeof(IntPtr) ? "0" : "1";
        };
        var arguments =
            method.GetParameters().Select(parameter => argument(parameter.ParameterType));
        string call = $"{method.Name}({string.Join(", ", arguments)})";
        Console.WriteLine(call + ";");
        if (method.ReturnType == typeof(void)) return;
        Assert($"sizeof({call}) == {SizeOf(method.ReturnType)}");
        Assert(IsDouble(call, method.ReturnType));
    }

    static void CheckCallbacks()
    {
        Type callbacks = binding.GetType("Ferry.Interop.Callbacks");
        var kept = (List<Delegate>)callbacks.GetField("kept", Statics).GetValue(null);
        Equal(callbacks.GetFields().Length, kept.Count);
        foreach (Delegate callback in kept)
        {
            MethodInfo method = callback.Method;
            That(method.IsStatic && !method.IsGenericMethod && !method.DeclaringType.IsGenericType,
                 $"{method} is static and not generic");
            CustomAttributeData mark = method.CustomAttributes.Single();
            Equal("AOT.MonoPInvokeCallbackAttribute", mark.AttributeType.FullName);
            Equal(callback.GetType(), mark.ConstructorArguments[0].Value);
            var pointer =
                callback.GetType().GetCustomAttribute<UnmanagedFunctionPointerAttribute>();
            Equal(CallingConvention.Cdecl, pointer.CallingConvention);
        }
    }
}
