using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using AOT;
using static System.Runtime.InteropServices.CallingConvention;

namespace Ferry.Interop
{
    // Rules as the callbacks see them: on bytes, and without a type parameter.
    interface IRawRules
    {
        void Start(IntPtr state);
        Turn Status(IntPtr state);
        void Expand(IntPtr state, IntPtr moves);
        string Format(IntPtr state);
        string MoveName(IntPtr state, int move);
        void Parse(string text, IntPtr state);
        void Canonical(IntPtr state);
        long Estimate(IntPtr state);
        double Payoff(IntPtr state);
        double Evaluate(IntPtr state);
    }

    // What C calls. IL2CPP can only expose a method that is static, not generic and marked, so the
    // rules travel as a GCHandle in the context. No exception may unwind through C.
    static unsafe class Callbacks
    {
        [UnmanagedFunctionPointer(Cdecl)]
        delegate void Rewrite(ferry_context* context, IntPtr state);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate Turn Judge(ferry_context* context, IntPtr state);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate void Fill(ferry_context* context, IntPtr input, IntPtr output);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate void NameMove(ferry_context* context, IntPtr state, int move, IntPtr text);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate long Weigh(ferry_context* context, IntPtr state);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate double Score(ferry_context* context, IntPtr state);
        [UnmanagedFunctionPointer(Cdecl)]
        delegate int Writer(IntPtr user, IntPtr bytes, IntPtr size);

        // A function pointer lasts only as long as its delegate.
        static readonly List<Delegate> kept = new List<Delegate>();

        public static readonly IntPtr Start = Keep<Rewrite>(OnStart);
        public static readonly IntPtr Status = Keep<Judge>(OnStatus);
        public static readonly IntPtr Expand = Keep<Fill>(OnExpand);
        public static readonly IntPtr FormatState = Keep<Fill>(OnFormatState);
        public static readonly IntPtr FormatMove = Keep<NameMove>(OnFormatMove);
        public static readonly IntPtr ParseState = Keep<Fill>(OnParseState);
        public static readonly IntPtr Canonical = Keep<Rewrite>(OnCanonical);
        public static readonly IntPtr Estimate = Keep<Weigh>(OnEstimate);
        public static readonly IntPtr Payoff = Keep<Score>(OnPayoff);
        public static readonly IntPtr Evaluate = Keep<Score>(OnEvaluate);
        public static readonly IntPtr Write = Keep<Writer>(OnWrite);

        static IntPtr Keep<TDelegate>(TDelegate callback)
        {
            kept.Add((Delegate)(object)callback);
            return Marshal.GetFunctionPointerForDelegate(callback);
        }

        static IRawRules RulesOf(ferry_context* context) =>
            (IRawRules)GCHandle.FromIntPtr(context->data).Target;

        static readonly byte[] threw = Utf8.Encode("the rules threw an exception");

        static void Fail(ferry_context* context, Exception thrown)
        {
            Call.Hold(thrown);
            Native.ferry_fail(context, ErrorCode.BadModel, threw);
        }

        static void AddText(IntPtr text, string words) =>
            Native.ferry_text_add(text, Utf8.Encode(words ?? ""));

        [MonoPInvokeCallback(typeof(Rewrite))]
        static void OnStart(ferry_context* context, IntPtr state)
        {
            try { RulesOf(context).Start(state); }
            catch (Exception thrown) { Fail(context, thrown); }
        }

        [MonoPInvokeCallback(typeof(Judge))]
        static Turn OnStatus(ferry_context* context, IntPtr state)
        {
            try { return RulesOf(context).Status(state); }
            catch (Exception thrown) { Fail(context, thrown); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(Fill))]
        static void OnExpand(ferry_context* context, IntPtr state, IntPtr moves)
        {
            try { RulesOf(context).Expand(state, moves); }
            catch (Exception thrown) { Fail(context, thrown); }
        }

        [MonoPInvokeCallback(typeof(Fill))]
        static void OnFormatState(ferry_context* context, IntPtr state, IntPtr text)
        {
            try { AddText(text, RulesOf(context).Format(state)); }
            catch (Exception thrown) { Fail(context, thrown); }
        }

        [MonoPInvokeCallback(typeof(NameMove))]
        static void OnFormatMove(ferry_context* context, IntPtr state, int move, IntPtr text)
        {
            try { AddText(text, RulesOf(context).MoveName(state, move)); }
            catch (Exception thrown) { Fail(context, thrown); }
        }

        [MonoPInvokeCallback(typeof(Fill))]
        static void OnParseState(ferry_context* context, IntPtr text, IntPtr state)
        {
            try { RulesOf(context).Parse(Utf8.Decode(text), state); }
            catch (Exception thrown) { Fail(context, thrown); }
        }

        [MonoPInvokeCallback(typeof(Rewrite))]
        static void OnCanonical(ferry_context* context, IntPtr state)
        {
            try { RulesOf(context).Canonical(state); }
            catch (Exception thrown) { Fail(context, thrown); }
        }

        [MonoPInvokeCallback(typeof(Weigh))]
        static long OnEstimate(ferry_context* context, IntPtr state)
        {
            try { return RulesOf(context).Estimate(state); }
            catch (Exception thrown) { Fail(context, thrown); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(Score))]
        static double OnPayoff(ferry_context* context, IntPtr state)
        {
            try { return RulesOf(context).Payoff(state); }
            catch (Exception thrown) { Fail(context, thrown); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(Score))]
        static double OnEvaluate(ferry_context* context, IntPtr state)
        {
            try { return RulesOf(context).Evaluate(state); }
            catch (Exception thrown) { Fail(context, thrown); }
            return 0;
        }

        // `user` is a GCHandle to a byte[][] whose one element takes the whole file.
        [MonoPInvokeCallback(typeof(Writer))]
        static int OnWrite(IntPtr user, IntPtr bytes, IntPtr size)
        {
            try
            {
                var file = new byte[checked((int)(long)size)];
                Marshal.Copy(bytes, file, 0, file.Length);
                ((byte[][])GCHandle.FromIntPtr(user).Target)[0] = file;
                return 0;
            }
            catch (Exception thrown) { Call.Hold(thrown); }
            return 1;
        }
    }
}

#if !UNITY_5_3_OR_NEWER
namespace AOT
{
    // Unity's mark, for builds outside Unity.
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
#endif
