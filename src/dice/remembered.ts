type Work<Question extends unknown[], Answer> = (...question: Question) => Answer;

const memories: Map<string, unknown>[] = [];

/** Works out each question, which is plain JSON, only once. Callers share an answer, so none may change it. */
export function once<Question extends unknown[], Answer>(
  work: Work<Question, Answer>,
  known = new Map<string, Answer>(),
): Work<Question, Answer> {
  return (...question) => {
    const key = JSON.stringify(question);
    let answer = known.get(key);
    if (answer === undefined) {
      answer = work(...question);
      known.set(key, answer);
    }
    return answer;
  };
}

/** The same for as long as the program runs, so it starts afresh once it has `most` answers. */
export function remembered<Question extends unknown[], Answer>(
  most: number,
  work: Work<Question, Answer>,
): Work<Question, Answer> {
  const known = new Map<string, Answer>();
  memories.push(known);
  return once((...question) => {
    if (known.size >= most) known.clear();
    return work(...question);
  }, known);
}

/** For measuring. */
export function forgetAll(): void {
  for (const known of memories) known.clear();
}
