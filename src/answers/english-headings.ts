import { columnKey } from '../tables/header';
import type { Row } from '../tables/table';
import { lookLikeNames, valuesIn } from './columns/cell-shapes';
import { FORMATS } from './layouts';
import { ColumnShapes } from './layouts/column-shapes';
import { isTotal, type PointsHeading, splitHeading } from './points/points-headings';

/** Common headings in German, French, Spanish, Portuguese, Italian and Dutch, for tables whose shape shows no LMS. */
const TRANSLATIONS: Record<string, string> = {
  Name: 'Nom, Nombre, Nome, Naam',
  'Full name': 'Vollständiger Name, Nom complet, Nombre completo, Nome completo, Volledige naam',
  'First name': 'Vorname, Prénom, Voornaam',
  'Last name': 'Nachname, Familienname, Nom de famille, Apellido, Apellidos, Sobrenome, Cognome, Achternaam',
  'Email address':
    'E-Mail-Adresse, Adresse e-mail, Adresse de courriel, Adresse de messagerie, Courriel, Correo electrónico, Dirección de correo, Dirección de correo electrónico, Dirección Email, Endereço de e-mail, Indirizzo email, E-mailadres',
  Username:
    "Nutzername, Benutzername, Anmeldename, Nom d'utilisateur, Nombre de usuario, Nome de usuário, Nome utente, Gebruikersnaam",
  'ID number': "ID-Nummer, Matrikelnummer, Numéro d'identification, Número de ID, Número de identificação",
  Student: 'Schüler, Élève, Étudiant, Alumno, Estudiante, Aluno, Studente, Leerling',
  Identifier: 'Identifiant, Identificador, Identificativo',
  Class: 'Klasse, Classe, Clase, Curso, Turma, Klas',
  Section: 'Sección, Sezione, Seção',
  Group: 'Gruppe, Gruppen, Groupe, Groupes, Grupo, Grupos, Gruppo, Gruppi, Groep, Groepen',
  Status: 'État, Statut, Estado, Stato',
  Timestamp: 'Zeitstempel, Horodateur, Marca temporal, Carimbo de data/hora, Informazioni cronologiche, Tijdstempel',
  'Start time': 'Startzeit, Heure de début, Hora de inicio, Ora di inizio, Begintijd',
  'Completion time':
    'Fertigstellungszeit, Heure de fin, Hora de finalización, Hora de conclusão, Ora di completamento, Tijd van voltooien',
  Completed: 'Beendet, Terminé, Finalizado, Completo, Completato, Voltooid',
  'Total score':
    'Punktzahl, Gesamtpunktzahl, Score total, Total des points, Puntuación, Puntuación total, Total de puntos, Pontuação, Pontuação total, Total de pontos, Punteggio, Punteggio totale, Totale score',
  'Quiz feedback': 'Quizfeedback, Commentaires sur le questionnaire, Comentarios del cuestionario',
  Question: 'Frage, Pregunta, Questão, Domanda, Vraag',
  Response: 'Antwort, Réponse, Respuesta, Resposta, Risposta, Antwoord',
  'Right answer':
    'Richtige Antwort, Réponse correcte, Respuesta correcta, Resposta correta, Risposta corretta, Juiste antwoord',
  'Online text': 'Texteingabe online, Texte en ligne, Texto en línea, Texto online, Testo online, Online tekst',
  'Maximum grade': 'Bestwertung, Note maximale, Calificación máxima, Nota máxima, Voto massimo',
  'Last modified (submission)':
    'Zuletzt geändert (Abgabe), Dernière modification (travail remis), Última modificación (entrega)',
  'Last modified (grade)':
    'Zuletzt geändert (Bewertung), Dernière modification (note), Última modificación (calificación)',
};

const ENGLISH = new Map(
  Object.entries(TRANSLATIONS).flatMap(([english, others]) =>
    others.split(', ').map((other) => [columnKey(other), english]),
  ),
);

function translate(heading: string): string {
  const key = columnKey(heading);
  const number = /\d{1,4}$/.exec(key)?.[0] ?? '';
  const english = ENGLISH.get(key.slice(0, key.length - number.length));
  return english ? `${english} ${number}`.trim() : heading;
}

/** A mark book often has nothing above its names: ", Q1 (2), Q2 (3), Total". */
function hasNamesUnderCorner([corner = '', ...headings]: string[], rows: readonly Row[]): boolean {
  if (corner.trim()) return false;
  const questions = headings.map(splitHeading).filter(({ label }) => !isTotal(label));
  const isQuestion = ({ label, maximum }: PointsHeading): boolean =>
    maximum !== null || /^q\w* ?\d+[a-z]?$/i.test(label);
  return questions.length > 0 && questions.every(isQuestion) && lookLikeNames(valuesIn(rows, 0), 1);
}

/**
 * The header with an LMS's own headings in English, so that a layout needs to know only those. An export is recognised by
 * the order and contents of its columns, which are the same in every language. `rows` are those under the header.
 */
export function englishHeaderOf(header: string[], rows: readonly Row[] = []): string[] {
  const translated = header.map(translate);
  if (hasNamesUnderCorner(header, rows)) return translated.with(0, 'Name');
  const columns = new ColumnShapes(header, translated, rows);
  if (!columns.mayBeExport) return translated;
  for (const format of FORMATS) {
    const headings = format.englishHeadings?.(columns);
    if (headings) return translated.map((heading, position) => headings.get(position) ?? heading);
  }
  return translated;
}
