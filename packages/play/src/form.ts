import {
  SEATS,
  accept,
  defaultSetup,
  fieldValue,
  hasComputer,
  houseRulesOf,
  readField,
  readName,
  sameData,
  withAllHelp,
  type BaseSetup,
  type Field,
  type Game,
  type Preset,
  type Verdict,
} from '@last-move/engine';
import { capitalised } from '@last-move/engine/text';

// The questions of a set-up, for a menu to ask in turn or a form to ask at once.

export interface Form {
  setup: BaseSetup;
  /** The house rules are asked one by one, and not taken from a preset. */
  isCustom: boolean;
}

export interface FormField extends Pick<Field, 'label' | 'isNumeric' | 'choices'> {
  name: string;
  /** Its present value. */
  text: string;
  expects?: string;
  /** A line of help to show under it. */
  note?: string;
  change(form: Form, text: string): Verdict<Form>;
}

const CUSTOM = 'Custom';

const withValues = (form: Form, values: object): Verdict<Form> =>
  accept({ ...form, setup: { ...form.setup, ...values } });

/** Each has a value for every house rule, and for whatever else any of them sets. */
function presetsOf(game: Game): Preset[] {
  const usual = defaultSetup(game);
  const isPreset = (name: string): boolean =>
    game.fields[name]?.isHouseRule === true || game.presets.some(({ setup }) => name in setup);
  const classic = Object.fromEntries(Object.entries(usual).filter(([name]) => isPreset(name)));
  return [{ name: 'Classic', setup: {} }, ...game.presets].map(({ name, setup }) => ({
    name,
    setup: { ...classic, ...setup },
  }));
}

/** The preset whose rules these are. Classic covers every start that needs no house rule. */
function presetOf(game: Game, setup: BaseSetup): Preset | undefined {
  const [classic, ...named] = presetsOf(game);
  const hasRulesOf = (preset: Preset): boolean =>
    Object.entries(preset.setup).every(
      ([name, value]) => !isAboutRules({ name }) || sameData(value, fieldValue(setup, name)),
    );
  return named.find(hasRulesOf) ?? (houseRulesOf(game, setup).length === 0 ? classic : undefined);
}

export function formOf(game: Game, setup: BaseSetup): Form {
  return { setup: withAllHelp(setup), isCustom: presetOf(game, setup) === undefined };
}

/** A value that does not suit the new rules, such as a start past their target, becomes the default. */
function madePlayable(game: Game, setup: BaseSetup): BaseSetup {
  const field = game.checkSetup?.(setup)?.field;
  return field ? { ...setup, [field]: game.fields[field]?.default } : setup;
}

function presetFormField(game: Game, { setup, isCustom }: Form): FormField {
  const presets = presetsOf(game);
  const text = (!isCustom && presetOf(game, setup)?.name) || CUSTOM;
  return {
    name: 'rules',
    label: 'Rules',
    choices: [...presets.map(({ name }) => name), CUSTOM].map((name) => ({
      value: name,
      label: name,
    })),
    text,
    note: isCustom ? undefined : game.words.summary(setup),
    change(form, chosen) {
      const preset = presets.find(({ name }) => name === chosen);
      if (!preset) return accept({ ...form, isCustom: true });
      const withRules = chosen === text ? form.setup : { ...form.setup, ...preset.setup };
      return accept({ setup: madePlayable(game, withRules), isCustom: false });
    },
  };
}

function setupFormField(name: string, field: Field, { setup, isCustom }: Form): FormField {
  return {
    ...field,
    name,
    text: field.write(fieldValue(setup, name)),
    note: isCustom && !field.choices ? `${capitalised(field.expects)}.` : undefined,
    // A number pad has no comma, which rules of one's own may need.
    isNumeric: field.isNumeric && !isCustom && typeof fieldValue(setup, name) === 'number',
    change(form, text) {
      const verdict = readField(field, field.label, text);
      return verdict.kind === 'refused' ? verdict : withValues(form, { [name]: verdict.value });
    },
  };
}

function nameFormField(label: string, index: number, { setup }: Form): FormField {
  return {
    name: `name${index + 1}`,
    label,
    text: setup.names[index] ?? '',
    change(form, text) {
      const verdict = readName(text);
      if (verdict.kind === 'refused') return verdict;
      const humans = hasComputer(form.setup) ? [1] : SEATS;
      const names = humans.map((_, at) =>
        at === index ? verdict.value : (form.setup.names[at] ?? ''),
      );
      return withValues(form, { names: names.some(Boolean) ? names : [] });
    },
  };
}

/** Which fields say what is played, as against who plays it. */
export function isAboutRules({ name }: Pick<FormField, 'name'>): boolean {
  return !['opponent', 'level', 'first', 'without', 'name1', 'name2'].includes(name);
}

/** What there is to ask. An answer can change what follows it. */
export function formFieldsOf(game: Game, form: Form): FormField[] {
  const { setup, isCustom } = form;
  const humans = hasComputer(setup) ? ['Your name'] : SEATS.map((seat) => `Player ${seat}'s name`);
  return [
    ...(game.presets.length > 0 ? [presetFormField(game, form)] : []),
    ...Object.entries(game.fields)
      .filter(([, field]) => (isCustom || !field.isHouseRule) && (field.appliesTo?.(setup) ?? true))
      .map(([name, field]) => setupFormField(name, field, form)),
    ...humans.map((label, index) => nameFormField(label, index, form)),
  ];
}
