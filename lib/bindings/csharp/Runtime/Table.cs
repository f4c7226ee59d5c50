using System;
using System.Runtime.InteropServices;
using Ferry.Interop;
using static Ferry.Interop.Native;

namespace Ferry
{
    /// <summary>Every hint of a solved space. A session that has it in its options needs no search.
    /// </summary>
    public sealed unsafe class Table : IDisposable
    {
        internal readonly Handle Handle;

        /// <summary>Opens a copy of the bytes of a .ferry file. One that is damaged, or was made
        /// from other rules, is refused.</summary>
        public Table(Model model, byte[] file)
        {
            if (model == null) throw new ArgumentNullException(nameof(model));
            if (file == null) throw new ArgumentNullException(nameof(file));
            using (Handle copy = Handle.Open(nameof(Table), Marshal.FreeHGlobal,
                                             made => Copy(made, file)))
                Handle = Handle.Open(nameof(Table), ferry_table_close,
                                     made => Open(made, model, copy, file.Length));
            Count = ferry_table_count(Handle.Pointer);
        }

        /// <summary>How many states it holds, counting symmetric ones once.</summary>
        public long Count { get; }

        /// <summary>Solves every state that the start leads to, and gives the bytes of a .ferry
        /// file. This blocks, so it belongs in an editor script or a build step.</summary>
        /// <param name="model">The rules.</param>
        /// <param name="memory">A cap in bytes on the search; 0 for none.</param>
        public static byte[] Build(Model model, long memory = 1 << 30)
        {
            if (model == null) throw new ArgumentNullException(nameof(model));
            if (memory < 0) throw new ArgumentOutOfRangeException(nameof(memory));
            using (Handle space = Handle.Open(nameof(Table), ferry_space_destroy,
                                              made => OpenSpace(made, model, memory)))
            using (var call = new Call(space))
            {
                call.Check(ferry_space_step(call.Pointer, IntPtr.Zero, out var error), ref error);
                if (ferry_space_census(call.Pointer)->stop == Stop.Done) return Write(call);
                throw new FerryException(ErrorCode.NoMemory,
                                         $"the states do not fit in {memory} bytes of memory");
            }
        }

        public void Dispose() => Handle.Dispose();

        static void Copy(Handle made, byte[] file) =>
            Marshal.Copy(file, 0, made.Own(Marshal.AllocHGlobal(file.Length)), file.Length);

        static void Open(Handle made, Model model, Handle bytes, int size)
        {
            using (var call = new Call(made))
            {
                made.Own(ferry_table_open(made.Need(model.Handle), made.Need(bytes), (IntPtr)size,
                                          IntPtr.Zero, out var error));
                call.Check(made.Pointer, ref error);
            }
        }

        static void OpenSpace(Handle made, Model model, long memory)
        {
            fixed (byte* start = model.Start)
            using (var call = new Call(made))
            {
                var options = new ferry_space_options
                {
                    size = sizeof(ferry_space_options),
                    flags = SpaceFlags.Solve | SpaceFlags.Symmetry,
                    start = (IntPtr)start,
                    memory = memory,
                };
                made.Own(ferry_space_create(made.Need(model.Handle), ref options, out var error));
                call.Check(made.Pointer, ref error);
            }
        }

        static byte[] Write(Call space)
        {
            var file = new byte[1][];
            GCHandle user = GCHandle.Alloc(file);
            try
            {
                ErrorCode code = ferry_table_write(space.Pointer, IntPtr.Zero, Callbacks.Write,
                                                   GCHandle.ToIntPtr(user), out var error);
                space.ThrowHeld();
                space.Check(code, ref error);
                return file[0];
            }
            finally { user.Free(); }
        }
    }
}
