using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Ferry.Interop
{
    // Owns one native object. A handle counts as a user of those that it depends on, and so does a
    // call in progress. The object is freed when its last user goes, which makes any order of
    // disposing and finalizing safe.
    sealed class Handle : SafeHandle
    {
        readonly string name;
        readonly Action<IntPtr> free;
        readonly List<Handle> needs = new List<Handle>(2);
        volatile bool disposed; // IsClosed stays false while there are other users

        // Managed data that the native object refers to only weakly.
        public object Keeps;

        // For Call: whether one is in progress, and an exception that awaits rethrowing.
        public int Busy;
        public ExceptionDispatchInfo Fault;

        Handle(string name, Action<IntPtr> free) : base(IntPtr.Zero, true)
        {
            this.name = name;
            this.free = free;
        }

        // Runs `open`, which calls Own. If it throws, whatever it had acquired is released.
        public static Handle Open(string name, Action<IntPtr> free, Action<Handle> open)
        {
            var made = new Handle(name, free);
            try
            {
                open(made);
                return made;
            }
            catch
            {
                made.Dispose();
                throw;
            }
        }

        // For an object that lasts as long as `owner`'s, which `find` is given. This handle can still
        // be used once `owner` has been disposed of.
        public static Handle Borrow(string name, Handle owner, Func<IntPtr, IntPtr> find) =>
            Open(name, _ => { }, made => made.Own(find(made.Need(owner))));

        // Even without an object, ReleaseHandle must run to let go of `needs`.
        public override bool IsInvalid => false;

        public IntPtr Pointer => handle;

        public IntPtr Own(IntPtr pointer) => handle = pointer;

        // Keeps `other` for as long as this handle, and gives its pointer.
        public IntPtr Need(Handle other)
        {
            other.Retain();
            needs.Add(other);
            return other.Pointer;
        }

        // To be paired with DangerousRelease.
        public void Retain()
        {
            if (disposed) throw new ObjectDisposedException(name);
            bool added = false;
            DangerousAddRef(ref added);
        }

        protected override void Dispose(bool disposing)
        {
            disposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            if (handle != IntPtr.Zero) free(handle);
            foreach (Handle other in needs) other.DangerousRelease();
            return true;
        }
    }
}
