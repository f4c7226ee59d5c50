// As much of Unity's API as the package and its sample use.
using System;

namespace AOT
{
    public class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}

namespace UnityEngine
{
    public class MonoBehaviour { }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;
        public void RemoveListener(UnityAction call) => listeners -= call;
        public void Invoke() => listeners?.Invoke();
    }
}

namespace UnityEngine.UI
{
    public class Button
    {
        public bool interactable { get; set; } = true;
        public Events.UnityEvent onClick { get; } = new Events.UnityEvent();
    }

    public class Text
    {
        public string text { get; set; }
    }
}
