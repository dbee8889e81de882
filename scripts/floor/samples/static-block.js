export class Early {
  static { // caught: syntax
    console.log(1);
  }
}
