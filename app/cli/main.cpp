#include "app/cli/program.h"

int main(int argc, char** argv) {
    return puzzlebox::cli::runProgram(argc, argv);
}
