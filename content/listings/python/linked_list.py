class Node:
    def __init__(self, pos, prev):
        self.pos = pos
        self.prev = prev
        self.next = None


class LinkedList:
    """A doubly linked list of positions."""

    def __init__(self):
        self.head = self.tail = None

    def append(self, pos):
        node = Node(pos, self.tail)
        if self.tail:
            self.tail.next = node
        else:
            self.head = node
        self.tail = node

    def remove_tail(self):
        self.tail = self.tail.prev
        if self.tail:
            self.tail.next = None
        else:
            self.head = None

    def __iter__(self):
        node = self.head
        while node:
            yield node.pos
            node = node.next
