using System;
using System.Runtime.ExceptionServices;
using System.Threading;

namespace Ferry.Interop
{
    // The scope of native calls on one handle. It keeps the handle open, keeps other calls out, and
    // is where an exception from the rules waits while the C frames return.
    struct Call : IDisposable
    {
        [ThreadStatic] static Handle current;

        readonly Handle handle, outer;

        public Call(Handle handle)
        {
            handle.Retain();
            if (Interlocked.Exchange(ref handle.Busy, 1) != 0)
            {
                handle.DangerousRelease();
                throw new InvalidOperationException(
                    "the session is busy: it cannot be used by its own rules, or by two threads");
            }
            this.handle = handle;
            outer = current;
            current = handle;
        }

        public IntPtr Pointer => handle.Pointer;

        public void Dispose()
        {
            current = outer;
            Volatile.Write(ref handle.Busy, 0);
            handle.DangerousRelease();
        }

        // Rules are never declared thread-safe, so callbacks run on the thread of their call.
        public static void Hold(Exception thrown)
        {
            if (current.Fault == null) current.Fault = ExceptionDispatchInfo.Capture(thrown);
        }

        public void ThrowHeld()
        {
            ExceptionDispatchInfo fault = handle.Fault;
            handle.Fault = null;
            fault?.Throw();
        }

        // A move succeeds even if the rules then fail on the new hint. That exception stays held,
        // so that a call which throws has never moved the player.
        public unsafe void Check(ErrorCode code, ref ferry_error error)
        {
            if (code == 0) return;
            if (code == ErrorCode.BadModel) ThrowHeld();
            fixed (byte* message = error.message)
                throw new FerryException(code, Utf8.Decode((IntPtr)message));
        }

        public IntPtr Check(IntPtr result, ref ferry_error error)
        {
            if (result == IntPtr.Zero) Check(error.code, ref error);
            return result;
        }
    }
}
