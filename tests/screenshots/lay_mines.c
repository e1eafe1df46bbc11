// Preloaded into GNOME Mines and KMines by take.py, so that they deal the board that it chose. Each random
// number that the program itself draws is the next in the list DRAWS, which goes round.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int isProgram(void* caller) {
    Dl_info place;
    return dladdr(caller, &place) && !strstr(place.dli_fname, ".so");
}

static uint32_t draw(void) {
    static char* next = "";
    return strtoul(*next ? next : getenv("DRAWS"), &next, 10);
}

int32_t g_random_int_range(int32_t begin, int32_t end) {
    return isProgram(__builtin_return_address(0)) ? (int32_t)draw() : begin + rand() % (end - begin);
}

// QRandomGenerator::_fillRange
void _ZN16QRandomGenerator10_fillRangeEPvS0_(void* generator, uint32_t* begin, uint32_t* end) {
    for (; begin < end; ++begin)
        *begin = isProgram(__builtin_return_address(0)) ? draw() : (uint32_t)mrand48();
}
