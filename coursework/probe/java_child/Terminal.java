package coursework.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The screen and keyboard that their code sees, which are kept apart from our own pipes. */
class Terminal {
    static final int MOST_OUTPUT = 1024 * 1024; // bytes, from one call or one run

    private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
    int room = MOST_OUTPUT;

    /** Gives their code new standard streams, whatever it did to the old ones. */
    Terminal() {
        System.setIn(new Keyboard());
        System.setOut(new PrintStream(new Screen(), true, UTF_8));
        System.setErr(new PrintStream(new Screen(), true, UTF_8));
    }

    String take() {
        synchronized (unread) {
            String text = unread.toString(UTF_8);
            unread.reset();
            return text;
        }
    }

    private class Screen extends OutputStream {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            unread.write(bytes, start, Math.max(0, Math.min(length, room)));
            room -= length;
            if (room < 0) Server.giveUp("flooded");
        }
    }

    /** Asks for a line only when their code reads, so that one Scanner cannot swallow another's. */
    private static class Keyboard extends InputStream {
        private InputStream line = InputStream.nullInputStream();
        private boolean hasEnded, isClosed;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            if (available() == 0 && length > 0 && !hasEnded) {
                String text = Server.nextLine();
                hasEnded = text == null;
                if (!hasEnded) line = new ByteArrayInputStream((text + "\n").getBytes(UTF_8));
            }
            return line.read(bytes, start, length);
        }

        @Override
        public int available() throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            return line.available();
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }
}
