/* The tennis kata in C11, speaking the protocol of docs/protocol.md.
 *
 *   cc -o tennis tennis.c
 *   kataref run tennis --command ./tennis
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT = 256, MAX_OBJECTS = 256, MAX_LINE = 1 << 20 };

/* The kata */

typedef struct { char name[MAX_TEXT]; int score; } Player;
typedef struct { const Player *one, *two; } Game;

static void print_score(const Game *game) {
    static const char *const words[] = {"love", "fifteen", "thirty", "forty"};
    int a = game->one->score, b = game->two->score;
    const Player *leader = a > b ? game->one : game->two;

    if (leader->score >= 4 && abs(a - b) >= 2) printf("%s won", leader->name);
    else if (a < 3 || b < 3) printf("%s, %s", words[a], words[b]);
    else if (a == b) printf("deuce");
    else printf("advantage %s", leader->name);
}

/* Reading: requests have no spaces and a fixed order, so a cursor can stand in for a parser. */

static const char *cursor;

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "%s at: %.60s\n", why, cursor);
    exit(EXIT_FAILURE);
}

static int take(const char *text) {
    if (strncmp(cursor, text, strlen(text)) != 0) return 0;
    cursor += strlen(text);
    return 1;
}

static void expect(const char *text) {
    if (!take(text)) fail("unexpected text");
}

/* Escapes stay as they are: a string is only compared, or written back into JSON. */
static void read_string(const char *before, char out[MAX_TEXT], const char *after) {
    expect(before);
    expect("\"");
    int length = 0;
    while (!take("\"")) {
        if (*cursor == '\0' || length + 2 >= MAX_TEXT) fail("string too long or unfinished");
        if (*cursor == '\\' && cursor[1] != '\0') out[length++] = *cursor++;
        out[length++] = *cursor++;
    }
    out[length] = '\0';
    expect(after);
}

/* Objects: none is overwritten, because a game keeps its players when their refs are reused. */

typedef struct { char ref[MAX_TEXT]; int is_game; Player player; Game game; } Object;

static Object objects[MAX_OBJECTS];
static int object_count;

static Object *find(const char *ref) {
    for (int i = object_count - 1; i >= 0; i--) /* The newest owns the ref. */
        if (strcmp(objects[i].ref, ref) == 0) return &objects[i];
    return NULL;
}

static const Player *read_player(const char *after) {
    char ref[MAX_TEXT];
    read_string("{\"ref\":", ref, after);
    const Object *object = find(ref);
    if (!object || object->is_game) fail("no such player");
    return &object->player;
}

/* Instructions */

static void construct(const char *ref, const char *class) {
    if (object_count == MAX_OBJECTS) fail("too many objects");
    Object object = {.is_game = strcmp(class, "TennisGame") == 0};
    strcpy(object.ref, ref);
    if (object.is_game) {
        expect(",[");
        object.game.one = read_player("},");
        object.game.two = read_player("}]");
    } else if (strcmp(class, "Player") == 0) {
        read_string(",[", object.player.name, "]");
    } else {
        fail("no such class");
    }
    objects[object_count++] = object;
    printf("{\"value\":null}");
}

static void use(Object *object, const char *member) {
    take(",[]"); /* No method has arguments, so "call" and "get" can share this code. */
    if (!object) {
        printf("{\"missing\":\"no such object\"}");
    } else if (object->is_game && strcmp(member, "score") == 0) {
        printf("{\"value\":\"");
        print_score(&object->game);
        printf("\"}");
    } else if (!object->is_game && strcmp(member, "score") == 0) {
        printf("{\"value\":%d}", object->player.score);
    } else if (!object->is_game && strcmp(member, "name") == 0) {
        printf("{\"value\":\"%s\"}", object->player.name);
    } else if (!object->is_game && strcmp(member, "winBall") == 0) {
        object->player.score++;
        printf("{\"value\":null}");
    } else {
        printf("{\"missing\":\"no member %s\"}", member);
    }
}

static void perform(void) {
    char verb[MAX_TEXT], ref[MAX_TEXT], name[MAX_TEXT];
    read_string("[", verb, ",");
    read_string("", ref, ",");
    read_string("", name, "");
    if (strcmp(verb, "new") == 0) construct(ref, name);
    else use(find(ref), name);
    expect("]");
}

int main(void) {
    static char line[MAX_LINE];
    while ((cursor = fgets(line, sizeof line, stdin))) {
        char *end;
        expect("{\"id\":");
        printf("{\"id\":%ld,", strtol(cursor, &end, 10));
        cursor = end;
        if (take(",\"hello\":")) {
            printf("\"protocol\":1}\n");
        } else {
            if (take(",\"fresh\":true")) object_count = 0;
            else expect(",\"fresh\":false");
            expect(",\"do\":[");
            printf("\"results\":[");
            while (!take("]")) {
                if (take(",")) putchar(',');
                perform();
            }
            printf("]}\n");
        }
        fflush(stdout); /* Output to a pipe is buffered, and kataref waits for this line. */
    }
    return 0;
}
