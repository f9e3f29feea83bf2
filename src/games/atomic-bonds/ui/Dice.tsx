import type { ReactNode } from 'react';
import { at, range } from '../../../engine/lists.ts';
import { Die } from './DieFaces.tsx';
import { useContent } from './packs/content.ts';

export function VatsDie({ face }: { face: number }): ReactNode {
  return <Die face={at(useContent().dice.vats, face)} />;
}

export function AssistDie({ face }: { face: number }): ReactNode {
  return <Die face={at(useContent().dice.assist, face)} />;
}

/** Dice as they lie, in a line of text or on the stage. */
export function Thrown({
  faces = [],
  assistFace,
}: {
  faces?: readonly number[] | undefined;
  assistFace?: number | null | undefined;
}): ReactNode {
  return (
    <span className="ab-thrown">
      {range(faces.length).map((die) => (
        <VatsDie key={die} face={at(faces, die)} />
      ))}
      {typeof assistFace === 'number' && <AssistDie face={assistFace} />}
    </span>
  );
}
