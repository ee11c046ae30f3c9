const CALLS = ['love', 'fifteen', 'thirty', 'forty'];

export class Player {
  score = 0;

  constructor(readonly name: string) {}

  winBall(): void {
    this.score++;
  }
}

export class TennisGame {
  private readonly players: Player[];

  constructor(player1: Player, player2: Player) {
    this.players = [player1, player2];
  }

  get score(): string {
    const [trailer, leader] = [...this.players].sort((a, b) => a.score - b.score);
    const lead = leader.score - trailer.score;
    if (leader.score >= 4 && lead >= 2) return `${leader.name} won`;
    if (trailer.score >= 3) return lead === 0 ? 'deuce' : `advantage ${leader.name}`;
    return this.players.map((player) => CALLS[player.score]).join(', ');
  }
}
