/** A first-in, first-out queue of your own, for items of any type T. */
public class MyQueue<T> {
    // TODO: what does a queue have to remember?

    /** Adds an item at the back. */
    public void enqueue(T item) {
        throw new UnsupportedOperationException("write enqueue");
    }

    /** Removes the item at the front, and returns it. */
    public T dequeue() {
        throw new UnsupportedOperationException("write dequeue");
    }

    public boolean isEmpty() {
        throw new UnsupportedOperationException("write isEmpty");
    }
}
