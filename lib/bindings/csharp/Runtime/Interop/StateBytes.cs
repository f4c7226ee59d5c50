using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Ferry.Interop
{
    // A C# struct as the plain bytes that Ferry stores and compares.
    static unsafe class StateBytes<T> where T : struct
    {
        static int size;

        public static int Size => size != 0 ? size : size = Measure();

        public static T Read(IntPtr bytes) =>
            MemoryMarshal.Read<T>(new ReadOnlySpan<byte>((void*)bytes, Size));

        public static void Write(IntPtr bytes, T state) =>
            MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref state, 1))
                .CopyTo(new Span<byte>((void*)bytes, Size));

        // The runtime may leave anything in padding, which would make equal states differ.
        static int Measure()
        {
            int used = BytesUsed(typeof(T), typeof(T).Name);
            int whole = MemoryMarshal.AsBytes(new Span<T>(new T[1])).Length;
            if (used >= whole) return whole;
            throw new ArgumentException(
                $"the fields of {typeof(T).Name} fill {used} of its {whole} bytes; a state may " +
                "have no padding, so mark it [StructLayout(LayoutKind.Sequential, Pack = 1)]");
        }

        static int BytesUsed(Type type, string path)
        {
            if (!type.IsValueType)
                throw new ArgumentException(
                    $"{path} is a {type.Name}; a state may hold only numbers, enums, fixed " +
                    "buffers and structs of those");
            if (type == typeof(bool)) return sizeof(bool);
            if (type == typeof(char)) return sizeof(char);
            if (type.IsPrimitive) return Marshal.SizeOf(type);
            var all = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
            return type.GetFields(all).Sum(field => BytesUsed(field, path + "." + field.Name));
        }

        static int BytesUsed(FieldInfo field, string path)
        {
            var buffer = field.GetCustomAttribute<FixedBufferAttribute>();
            if (buffer == null) return BytesUsed(field.FieldType, path);
            return buffer.Length * BytesUsed(buffer.ElementType, path);
        }
    }
}
