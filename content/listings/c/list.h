/* A doubly linked list of positions. */
typedef struct Node {
  Pos pos;
  struct Node *prev, *next;
} Node;

typedef struct {
  Node *head, *tail;
} List;

void append(List *list, Pos pos) {
  Node *node = malloc(sizeof *node);
  if (node == NULL) exit(EXIT_FAILURE);
  node->pos = pos;
  node->prev = list->tail;
  node->next = NULL;
  if (list->tail != NULL) list->tail->next = node;
  else list->head = node;
  list->tail = node;
}

void remove_tail(List *list) {
  Node *node = list->tail;
  list->tail = node->prev;
  if (list->tail != NULL) list->tail->next = NULL;
  else list->head = NULL;
  free(node);
}

void print_list(const List *list) {
  for (const Node *node = list->head; node != NULL; node = node->next) print_pos(node->pos);
}

void free_list(List *list) {
  while (list->tail != NULL) remove_tail(list);
}
