const memories: Map<string, unknown>[] = [];

/** For measuring. */
export function forgetAll(): void {
  for (const known of memories) known.clear();
}

/** Keeps the answers to the last questions, which are plain JSON. Callers share an answer, so none may change it. */
export function remembered<Question extends unknown[], Answer>(
  most: number,
  work: (...question: Question) => Answer,
): (...question: Question) => Answer {
  const known = new Map<string, Answer>();
  memories.push(known);
  return (...question) => {
    const key = JSON.stringify(question);
    let answer = known.get(key);
    if (answer === undefined) {
      answer = work(...question);
      if (known.size >= most) known.clear();
      known.set(key, answer);
    }
    return answer;
  };
}
