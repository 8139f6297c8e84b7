/** What the core needs of a file that the user has chosen. */
export interface ChosenFile {
  name: string;
  size: number;
  text(): Promise<string>;
  arrayBuffer(): Promise<ArrayBuffer>;
}
