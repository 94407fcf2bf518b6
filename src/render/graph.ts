import { createCanvas } from '@napi-rs/canvas';
export const MAX_DRAWN_NODES = 60;
export const MAX_DRAWN_EDGES = 150;

export interface GraphPicture {
  readonly title: string;
  readonly nodes: readonly { name: string; position?: { x: number; y: number } | undefined }[];
  readonly edges: readonly {
    from: number;
    to: number;
    weight: number;
    directed: boolean;
    onPath: boolean;
    closed: boolean;
  }[];
  readonly path: readonly number[];
}

export function drawGraph(picture: GraphPicture): Promise<Uint8Array> {
  return createCanvas(picture.nodes.length + 1, 1).encode('png');
}
