/** Who is excused from an assignment, and whose total is adjusted and why. */
export const studentPolicyTable = `
  CREATE TABLE student_policies (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    excused INTEGER NOT NULL,
    adjustment REAL,
    reason TEXT NOT NULL,
    PRIMARY KEY (assignment_id, student_id)
  ) STRICT;
  CREATE INDEX policies_of_student ON student_policies (student_id);
  `;
