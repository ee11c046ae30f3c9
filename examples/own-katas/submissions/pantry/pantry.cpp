// Right, though it greets and asks in other words than the model solution does.
#include <iostream>
#include <map>
#include <sstream>
#include <string>

namespace {

std::map<std::string, int> stock;

void list() {
    bool isEmpty = true;
    for (const auto &[food, amount] : stock) {
        if (amount == 0) continue;
        std::cout << food << ": " << amount << '\n';
        isEmpty = false;
    }
    if (isEmpty) std::cout << "Empty\n";
}

void change(const std::string &food, int amount) {
    if (stock[food] + amount < 0) {
        std::cout << "Not enough " << food << '\n';
    } else {
        stock[food] += amount;
        std::cout << food << ": " << stock[food] << '\n';
    }
}

}  // namespace

int main() {
    std::cout << "Welcome to your pantry!\n";
    std::string line;
    while (std::cout << "What next? " && std::getline(std::cin, line) && line != "quit") {
        std::istringstream words(line);
        std::string command;
        std::string food;
        int amount = 0;
        words >> command >> amount >> food;
        if (command == "list") {
            list();
        } else if (command == "add" || command == "use") {
            change(food, command == "add" ? amount : -amount);
        } else {
            std::cout << "Unknown command\n";
        }
    }
    std::cout << "Goodbye\n";
}
