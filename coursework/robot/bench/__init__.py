"""What the bench needs to know about queues: their code, and their demos."""
