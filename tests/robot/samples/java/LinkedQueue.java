/** A queue made of linked nodes. */
public class LinkedQueue<T> {
    private class Node {
        T item;
        Node next;

        Node(T item) {
            this.item = item;
        }
    }

    private Node head;
    private Node tail;
    private int count;

    public void enqueue(T item) {
        Node node = new Node(item);
        if (tail == null) {
            head = node;
        } else {
            tail.next = node;
        }
        tail = node;
        count++;
    }

    public T dequeue() {
        if (head == null) {
            return null;
        }
        T item = head.item;
        head = head.next;
        if (head == null) {
            tail = null;
        }
        count--;
        return item;
    }

    public T peek() {
        return head == null ? null : head.item;
    }

    public boolean isEmpty() {
        return head == null;
    }

    public int size() {
        return count;
    }
}
