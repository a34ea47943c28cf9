// Things that school subjects know by several names. No list is complete, so a teacher adds her own as references.
import { inAmerican } from './word-forms';
import { withoutArticles, wordsIn } from './words';

const NAMES = `
  carbon dioxide=CO2; carbon monoxide=CO; water=H2O; oxygen=O2; hydrogen=H2; nitrogen=N2; chlorine=Cl2; methane=CH4
  ammonia=NH3; ozone=O3; glucose=C6H12O6; sulfur dioxide=SO2; sodium chloride=NaCl; sodium hydroxide=NaOH
  hydrochloric acid=HCl; sulfuric acid=H2SO4; nitric acid=HNO3; calcium carbonate=CaCO3; ethene=ethylene
  ethyne=acetylene; ethanoic acid=acetic acid; propanone=acetone; iron=Fe; copper=Cu; sodium=Na; magnesium=Mg; zinc=Zn
  calcium=Ca; aluminium=Al; gold=Au; silver=Ag; lead=Pb; combustion=burning; melting point=melting temperature
  newton=N; joule=J; watt=W; volt=V; ampere=amp; ohm=Ω; hertz=Hz; pascal=Pa; kilogram=kg; voltage=potential difference
  ultraviolet=UV; infrared=IR; air resistance=drag; gravity=gravitational force=gravitational pull=force of gravity
  thermal energy=heat energy; gravitational potential energy=GPE; kinetic energy=KE; anticlockwise=counterclockwise
  trachea=windpipe; oesophagus=gullet; larynx=voice box; patella=kneecap; femur=thigh bone; clavicle=collarbone
  sternum=breastbone; scapula=shoulder blade; cranium=skull; uterus=womb; ovum=egg=egg cell; sperm=sperm cell
  oviduct=fallopian tube; alveoli=air sacs; neuron=nerve cell; red blood cell=erythrocyte; gamete=sex cell
  white blood cell=leucocyte=leukocyte; cell membrane=plasma membrane=cell surface membrane; adrenaline=epinephrine
  meiosis=reduction division; Golgi apparatus=Golgi body=Golgi complex; Krebs cycle=citric acid cycle
  DNA=deoxyribonucleic acid; RNA=ribonucleic acid; mRNA=messenger RNA; tRNA=transfer RNA; ATP=adenosine triphosphate
  producer=autotroph; vertebral column=spine=backbone; tympanic membrane=eardrum; vitamin C=ascorbic acid
  United States=United States of America=USA=US; United Kingdom=UK=Britain; Soviet Union=USSR; Netherlands=Holland
  Czechia=Czech Republic; Myanmar=Burma; Kyiv=Kiev; Mumbai=Bombay; Beijing=Peking; United Nations=UN
  European Union=EU; World War 1=Great War=WW1=WWI; World War 2=WW2=WWII; Black Death=bubonic plague
  Mao Zedong=Mao Tse-tung; Muhammad=Mohammed; tsar=czar;  trapezium=trapezoid; gradient=slope
  CPU=central processing unit; RAM=random access memory; ROM=read only memory; operating system=OS
  increases=rises=goes up; decreases=falls=goes down; negative=-ve; positive=+ve
  integer=int; Boolean=bool; denary=decimal; hexadecimal=hex; full stop=period; quaver=eighth note; crotchet=quarter note
  B flat=Bb; D flat=Db; E flat=Eb; G flat=Gb`;

/** A symbol keeps its case, so that Co is not CO. */
const keyOf = (name: string): string =>
  withoutArticles(wordsIn(name))
    .map(({ text, key }) =>
      /^\p{Lu}\p{L}?$/u.test(text) && !/^\d/.test(key) ? text : inAmerican(key).replace(/(?<=..)s$/, ''),
    )
    .join(' ');

let groups: Map<string, string[]> | undefined;

/** Every name of the thing, this one included. Empty if it is not listed. */
export function namesFor(name: string): string[] {
  groups ??= new Map(
    NAMES.trim()
      .split(/\s*[;\n]\s*/)
      .map((group) => group.split('='))
      .flatMap((names) => names.map((each): [string, string[]] => [keyOf(each), names])),
  );
  return groups.get(keyOf(name)) ?? [];
}
