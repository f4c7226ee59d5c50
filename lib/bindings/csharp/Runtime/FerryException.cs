using System;

namespace Ferry
{
    /// <summary>The kind of a failure.</summary>
    public enum ErrorCode
    {
        /// <summary>A name, a move, a state's text or a table is wrong.</summary>
        BadInput = 1,
        /// <summary>The rules broke their contract, as with a negative cost.</summary>
        BadModel,
        PastLimit,
        NoMemory,
        System,
    }

    /// <summary>A failure that Ferry reports. What your rules throw comes back as itself.</summary>
    public sealed class FerryException : Exception
    {
        internal FerryException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }
}
