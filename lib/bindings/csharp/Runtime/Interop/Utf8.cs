using System;
using System.Text;

namespace Ferry.Interop
{
    static unsafe class Utf8
    {
        // A C string, or null for null.
        public static byte[] Encode(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("the text has a NUL character");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static string Decode(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int length = 0;
            while (((byte*)text)[length] != 0) length++;
            return Encoding.UTF8.GetString((byte*)text, length);
        }
    }
}
