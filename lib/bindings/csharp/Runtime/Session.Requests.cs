// What a session asks seldom goes through the library's request call.
using System;
using Ferry.Interop;

namespace Ferry
{
    public partial class Session
    {
        readonly Handle rules;
        readonly long memory;
        Server server; // made at the first request

        /// <summary>Asks about the player's state with any method of docs/serve.md, such as
        /// "analyze", "graph", "board" or "moves". It never moves the player. If the result has
        /// "stopped", the same request goes on from there.</summary>
        /// <param name="parameters">A JSON object, such as {"time":"5ms"}.</param>
        /// <returns>The result, as JSON.</returns>
        public string Request(string method, string parameters = "{}")
        {
            if (method == null) throw new ArgumentNullException(nameof(method));
            string state = Server.Quote(StateText), own = $"{{\"session\":{Server.FirstSession}";
            string rest = (parameters ?? "").Trim();
            if (!rest.StartsWith("{", StringComparison.Ordinal))
                throw new ArgumentException("it must be a JSON object", nameof(parameters));
            rest = rest.Substring(1).TrimStart();
            server = server ?? OpenServer();
            server.Send("set_state", $"{own},\"state\":{state}}}");
            return server.Send(method, own + (rest == "}" ? "" : ",") + rest);
        }

        Server OpenServer()
        {
            var made = new Server();
            try
            {
                made.PutModel("rules", rules);
                string cap = memory > 0 ? $",\"memory\":{memory}" : "";
                made.Send("open", $"{{\"model\":\"rules\"{cap}}}");
                return made;
            }
            catch
            {
                made.Dispose();
                throw;
            }
        }
    }
}
