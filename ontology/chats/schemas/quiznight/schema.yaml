name: quiznight
domains:
  quiz:
    slots:
      topic: {description: subject of the questions, open: true, values: [science, geography]}
      difficulty: {description: how hard the questions are, values: [easy, normal, hard]}
      questions: {description: number of questions, type: number, open: true}
      seconds: {description: seconds allowed per question, type: number, open: true}
      players: {description: number of players, type: number, open: true}
      team_name: {description: what the team is called, open: true}
      hints: {description: show hints, values: [yes, no]}
      format: {description: how answers are given, values: [multiple choice, true or false, typed]}
