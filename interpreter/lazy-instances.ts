/** One instance of each class for one owner, made at its first use. */
export class LazyInstances<Owner, Instance extends object = object> {
  private readonly owner: Owner;
  private readonly instances = new Map<unknown, Instance & { dispose?(): void }>();

  constructor(owner: Owner) {
    this.owner = owner;
  }

  get<T extends object>(Kind: new (owner: Owner) => T): T {
    let instance: object | undefined = this.instances.get(Kind);
    if (instance === undefined) {
      instance = new Kind(this.owner);
      this.instances.set(Kind, instance as Instance);
    }
    return instance as T;
  }

  all(): Iterable<Instance> {
    return this.instances.values();
  }

  /** Calls each instance's `dispose`, the newest first since it may use an older one, and forgets them all. */
  dispose(): void {
    for (const instance of [...this.instances.values()].reverse()) instance.dispose?.();
    this.instances.clear();
  }
}
