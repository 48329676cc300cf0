// Seeded random programs on small whole numbers. They always end, and use every construct that can pause.

const LOCALS = ['a', 'b', 'x', 'y'];
const VARIABLES = [...LOCALS, 'g', 'h'];
const FUNCTIONS = 3;

class Writer {
  private state: number;
  private loops = 0;

  constructor(seed: number) {
    this.state = seed >>> 0;
  }

  program(): string {
    const functions = Array.from({ length: FUNCTIONS }, (_, number) => {
      const head = `Function F${number}(${number === 0 ? 'ByRef ' : ''}a,b=g+1)`;
      const start = 'fuel:=fuel-1; If fuel<0 Then Exit 3; EndIf; x:=1; y:=2;';
      return `${head}\n${start}\n${this.block(3, false)}\nExit ${this.expression(2)};\nEndFunction`;
    });
    const start = 'Var g,h,fuel,cells; g:=1; h:=2; fuel:=25; cells:=List.Create(1,2,3); a:=1; b:=2; x:=3; y:=4;';
    return [...functions, start, 'Message(F1(5,6)); Message(F2(g)); Message(""+g+" "+h+" "+cells[1]);'].join('\n');
  }

  private below(bound: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return (this.state >>> 8) % bound;
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  private place(): string {
    return this.below(5) === 0 ? `cells[${1 + this.below(3)}]` : this.pick(VARIABLES);
  }

  private expression(depth: number): string {
    if (depth === 0) return this.below(3) === 0 ? String(this.below(5)) : this.place();
    const inner = (): string => this.expression(this.below(depth));
    return this.pick([
      () => `(${inner()}+${inner()}-${inner()})`,
      () => `(${inner()}*${inner()} mod 17)`,
      () => `(${inner()} div ${inner()})`,
      () => `(${inner()} ${this.pick(['and', 'or', 'xor'])} ${inner()})`,
      () => `(${inner()}${this.pick(['<', '<=', '=', '<>', '>', '>='])}${inner()})`,
      () => `(not (${inner()}<${inner()}))`,
      () => `?(${inner()},${inner()},${inner()})`,
      () => `${this.pick(['_And', '_Or', 'Max'])}(${inner()},${inner()})`,
      () => `F${this.below(FUNCTIONS)}(${inner()},${inner()})`,
      () => `F${this.below(FUNCTIONS)}(${this.place()},${this.pick(LOCALS)})`,
      () => `F${this.below(FUNCTIONS)}(${this.place()})`,
    ])();
  }

  private block(depth: number, inLoop: boolean): string {
    return Array.from({ length: 1 + this.below(3) }, () => this.statement(depth, inLoop)).join('\n');
  }

  private statement(depth: number, inLoop: boolean): string {
    const value = (): string => this.expression(3);
    const block = (loop = inLoop): string => this.block(depth - 1, loop);
    const jumps = [`Exit ${this.expression(1)}`, 'Raise "thrown"', ...(inLoop ? ['Break', 'Continue'] : [])];
    const simple = [
      () => `${this.place()}:=${value()} mod 100;`,
      () => `Message(${value()});`,
      () => `If ${value()}=1 Then ${this.pick(jumps)}; EndIf;`,
      () => 'Sleep(1);',
    ];
    const turn = `turn${this.loops++}`;
    const compound = [
      () => `If ${value()} Then\n${block()}\nElseIf ${value()} Then\n${block()}\nElse\n${block()}\nEndIf;`,
      () => `For ${turn}:=${value()} mod 2 To ${value()} mod 4 Do\n${block(true)}\nMessage(${turn});\nEndDo;`,
      () => `${turn}:=0; While _And(${turn}<3,${value()}) Do ${turn}:=${turn}+1;\n${block(true)}\nEndDo;`,
      () => `Try\n${block()}\nExcept\nMessage("caught");\n${block()}\nEndTry;`,
      () => `Try\n${block()}\nFinally\n${block()}\nEndTry;`,
    ];
    return this.pick(depth === 0 ? simple : [...simple, ...compound])();
  }
}

export function randomProgram(seed: number): string {
  return new Writer(seed).program();
}
