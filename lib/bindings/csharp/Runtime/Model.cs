using System;
using System.Runtime.InteropServices;
using Ferry.Interop;

namespace Ferry
{
    /// <summary>Rules that are ready for use, by any number of sessions and tables. Those keep
    /// working after the model is disposed of.</summary>
    public class Model : IDisposable
    {
        internal readonly Handle Handle;
        internal byte[] Start; // null for the rules' own

        internal Model(Handle handle) { Handle = handle; }

        /// <summary>Opens one of Ferry's own puzzles or games.</summary>
        /// <param name="spec">A name and any parameters: "river:priests=4,devils=4,boat=3".</param>
        /// <param name="state">Where play starts. It may also fix the board's size or pieces.
        /// </param>
        /// <param name="file">The contents of a level file, for "sokoban" and "grid".</param>
        public static Model Bundled(string spec, string state = null, byte[] file = null)
        {
            if (spec == null) throw new ArgumentNullException(nameof(spec));
            return StartingAt(state, Handle.Open(nameof(Model), Native.ferry_model_close,
                                                 made => OpenBundled(made, spec, state, file)));
        }

        /// <summary>Opens a model as the command line does: a rule file, a PuzzleScript game, a
        /// level file, or anything that is bundled.</summary>
        /// <param name="spec">A name and any parameters: "freecell.lua:deal=2".</param>
        /// <param name="source">The contents of the file of that name.</param>
        /// <param name="state">Where play starts.</param>
        public static Model Open(string spec, byte[] source = null, string state = null)
        {
            if (spec == null) throw new ArgumentNullException(nameof(spec));
            using (var server = new Server())
            {
                if (source != null) server.PutFile(spec, source);
                server.Send("open",
                            $"{{\"model\":{Server.Quote(spec)},\"state\":{Server.Quote(state)}}}");
                return StartingAt(state, Handle.Borrow(nameof(Model), server.Handle,
                    owner => Native.ferry_server_model(owner, Server.FirstSession)));
            }
        }

        /// <summary>Opens your own rules. Later changes to their properties have no effect.
        /// </summary>
        public static Model<T> From<T>(Rules<T> rules) where T : struct
        {
            if (rules == null) throw new ArgumentNullException(nameof(rules));
            var raw = new RawRules<T>(rules.Copy());
            ferry_model described = raw.Describe();
            return new Model<T>(Handle.Open(nameof(Model), CloseOwn,
                                            made => OpenOwn(made, described, raw)));
        }

        public void Dispose() => Handle.Dispose();

        static Model StartingAt(string state, Handle handle)
        {
            var model = new Model(handle);
            if (state == null) return model;
            try
            {
                using (var parser = new StateParser(model.Handle))
                    model.Start = parser.Parse(state);
                return model;
            }
            catch
            {
                model.Dispose();
                throw;
            }
        }

        static unsafe void OpenBundled(Handle made, string spec, string state, byte[] file)
        {
            // An empty array has no address, and would pass for no file at all.
            fixed (byte* text = Utf8.Encode(state), source = file?.Length == 0 ? new byte[1] : file)
            using (var call = new Call(made))
            {
                var options = new ferry_model_options
                {
                    size = sizeof(ferry_model_options),
                    state = (IntPtr)text,
                    source = (IntPtr)source,
                    source_size = (IntPtr)(file?.Length ?? 0),
                };
                made.Own(Native.ferry_bundled_open(Utf8.Encode(spec), ref options, out var error));
                call.Check(made.Pointer, ref error);
            }
        }

        static unsafe void OpenOwn(Handle made, ferry_model described, IRawRules rules)
        {
            var model = (ferry_model*)made.Own(Marshal.AllocHGlobal(sizeof(ferry_model)));
            *model = described;
            // Weak, or rules that refer to their own session could never be collected.
            model->data =
                GCHandle.ToIntPtr(GCHandle.Alloc(rules, GCHandleType.WeakTrackResurrection));
            made.Keeps = rules;
        }

        static unsafe void CloseOwn(IntPtr model)
        {
            IntPtr rules = ((ferry_model*)model)->data;
            if (rules != IntPtr.Zero) GCHandle.FromIntPtr(rules).Free();
            Marshal.FreeHGlobal(model);
        }
    }

    /// <summary>A model of your own rules, whose states are T.</summary>
    public sealed class Model<T> : Model where T : struct
    {
        internal Model(Handle handle) : base(handle) { }
    }
}
