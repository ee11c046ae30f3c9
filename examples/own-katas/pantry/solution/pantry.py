"""Keeps count of the food in a pantry."""

stock: dict[str, int] = {}


def change(food: str, amount: int) -> None:
    left = stock.get(food, 0) + amount
    if left < 0:
        print(f"Not enough {food}")
        return
    stock[food] = left
    print(f"{food}: {left}")


def show() -> None:
    lines = [f"{food}: {amount}" for food, amount in sorted(stock.items()) if amount > 0]
    print("\n".join(lines) or "Empty")


def main() -> None:
    print("Pantry. The commands are add, use, list and quit.")
    while (words := input("> ").split()) != ["quit"]:
        if words == ["list"]:
            show()
        elif len(words) == 3 and words[0] in ("add", "use"):
            assert words[1].isdigit(), "an amount is always a whole number"
            change(words[2], int(words[1]) * (1 if words[0] == "add" else -1))
        else:
            print("Unknown command")
    print("Goodbye")


if __name__ == "__main__":
    main()
