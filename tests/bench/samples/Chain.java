/** Doubly linked, with an inner class. */
public class Chain<T> {
    private static int made = 0;

    private class Link {
        Link prev;
        T data;
        Link next;
    }

    private Link last;
    private Link first;

    public Chain() {
        made++;
    }

    public void enqueue(T data) {
        Link link = new Link();
        link.data = data;
        link.prev = last;
        if (last == null) first = link;
        else last.next = link;
        last = link;
    }

    public T dequeue() {
        T data = first.data;
        first = first.next;
        if (first == null) last = null;
        else first.prev = null;
        return data;
    }

    public void spin() {
        while (true) { }
    }
}
