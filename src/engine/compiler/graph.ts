import onnxProto, { type onnx as Onnx } from 'onnx-proto';
import type { NdArray } from '../arrays';

const { onnx } = onnxProto;
const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

export type ValueType = 'float32' | 'int32' | 'bool';
export const ONNX_TYPES = { float32: DataType.FLOAT, int32: DataType.INT32, bool: DataType.BOOL };
export const { INT64 } = DataType;

/** A tensor in the graph. Reshaping changes only `shape`: a Reshape node is added if the value is used that way. */
export interface Value {
  name: string;
  dtype: ValueType;
  shape: number[];
  storedShape: number[];
  /** An input of bytes, which TensorFlow.js has no type for and takes for int32. */
  isBytes?: boolean;
}

/** What a graph is made for. A `portable` one has none of ONNX Runtime's own operators, so any runtime can load it. */
export type Target = 'cpu' | 'one-thread' | 'gpu' | 'portable';

/** A plain list of numbers becomes the int64 constant that ONNX wants for shapes and axes. */
type Operand = Value | number[];
type Attributes = Record<string, number | number[] | string | { float: number }>;
type Node = Onnx.INodeProto & { input: string[]; output: string[]; captured?: string[] };
export type LoopBody = (given: Value[]) => Value[];
type Result = Pick<Value, 'shape'> & Partial<Pick<Value, 'dtype'>>;

function encodeAttribute([name, value]: [string, Attributes[string]]): Onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: value };
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function describe(name: string, { dtype, shape, isBytes }: Value): Onnx.IValueInfoProto {
  const dim = shape.map((dimValue) => ({ dimValue }));
  return { name, type: { tensorType: { elemType: isBytes ? DataType.INT8 : ONNX_TYPES[dtype], shape: { dim } } } };
}

const namesOf = (values: Value[]): string[] => values.map(({ name }) => name);

/** The nodes that the named values need, and every name that those nodes read. */
function prune(nodes: Node[], wanted: string[]): { kept: Node[]; needed: Set<string> } {
  const needed = new Set(wanted);
  const kept = nodes.toReversed().filter(({ input, output, captured = [] }) => {
    const isNeeded = output.some((name) => needed.has(name));
    if (isNeeded) [...input, ...captured].forEach((name) => needed.add(name));
    return isNeeded;
  });
  return { kept: kept.reverse(), needed };
}

/** An ONNX graph under construction. All shapes are static. */
export class Graph {
  private nodes: Node[] = [];
  private readonly constants: (Onnx.ITensorProto & { name: string })[] = [];
  private readonly inputs: Value[] = [];
  private reshapes = new Map<string, string>();
  private nameCount = 0;

  constructor(readonly target: Target = 'cpu') {}

  input(name: string, shape: number[], type: ValueType | 'int8'): Value {
    const isBytes = type === 'int8';
    const value: Value = { name, dtype: isBytes ? 'int32' : type, shape, storedShape: shape, isBytes };
    this.inputs.push(value);
    return value;
  }

  constant(array: NdArray<Float32Array | Int32Array>): Value {
    const { shape, data } = array;
    const value = this.newValue(data instanceof Int32Array ? 'int32' : 'float32', shape);
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.constants.push({ name: value.name, dims: shape, dataType: ONNX_TYPES[value.dtype], rawData });
    return value;
  }

  /** One unsigned byte, which only the runtime's quantising operators take. */
  byte(value: number): Value {
    const constant = this.newValue('int32', []);
    this.constants.push({ name: constant.name, dims: [], dataType: DataType.UINT8, rawData: Uint8Array.of(value) });
    return constant;
  }

  /** Adds a node with one output, which has the first operand's type unless `result` says otherwise. */
  add(operator: string, operands: [Value, ...Operand[]], result: Result, attributes: Attributes = {}): Value {
    return this.addMany(operator, operands, [result], attributes)[0];
  }

  /** @param operator An ONNX operator, or `domain:Name` for one of the runtime's own. */
  addMany(operator: string, operands: [Value, ...Operand[]], results: Result[], attributes: Attributes = {}): Value[] {
    const [opType, domain] = operator.split(':').reverse();
    const values = results.map(({ shape, dtype = operands[0].dtype }) => this.newValue(dtype, shape));
    const input = operands.map((operand) => this.nameOf(operand));
    const attribute = Object.entries(attributes).map(encodeAttribute);
    this.nodes.push({ opType, domain, input, output: namesOf(values), attribute });
    return values;
  }

  /** A loop along the first axis of the sequences. Its body may read values from outside it. Gives its outputs. */
  scan(body: LoopBody, initial: Value[], sequences: Value[], reverse: boolean): Value[] {
    const given = [
      ...initial.map(({ dtype, shape }) => this.newValue(dtype, shape)),
      ...sequences.map(({ dtype, shape }) => this.newValue(dtype, shape.slice(1))),
    ];
    const outer = { nodes: this.nodes, reshapes: this.reshapes };
    this.nodes = [];
    this.reshapes = new Map(this.reshapes);
    const results = this.ownOutputs(body(given));
    const { kept, needed } = prune(this.nodes, namesOf(results));
    this.nodes = outer.nodes;
    this.reshapes = outer.reshapes;

    const [length] = sequences[0].shape;
    const ends = results.map(({ dtype, shape }, index) =>
      this.newValue(dtype, index < initial.length ? shape : [length, ...shape]),
    );
    const directions = (count: number): number[] => Array(count).fill(Number(reverse));
    const attributes = {
      num_scan_inputs: sequences.length,
      scan_input_directions: directions(sequences.length),
      scan_output_directions: directions(results.length - initial.length),
    };
    const [input, output] = [given, results].map((values) => values.map((value) => describe(value.name, value)));
    const graph = { name: this.newName(), node: kept, input, output };
    const operands = [...initial, ...sequences].map((value) => this.nameOf(value));
    this.nodes.push({
      opType: 'Scan',
      input: operands,
      output: namesOf(ends),
      captured: [...needed],
      attribute: [
        { name: 'body', type: AttributeType.GRAPH, g: graph },
        ...Object.entries(attributes).map(encodeAttribute),
      ],
    });
    return ends.slice(initial.length);
  }

  /** The model file, with only the nodes and inputs that the outputs need. */
  encode(outputs: Record<string, Value>, metadata: Record<string, string> = {}): Uint8Array {
    const names = Object.keys(outputs);
    const renames = new Map(this.ownOutputs(Object.values(outputs)).map(({ name }, index) => [name, names[index]]));
    const renamed = (name: string): string => renames.get(name) ?? name;
    const { kept, needed } = prune(this.nodes, [...renames.keys()]);
    const nodes = kept.map((node) => ({ ...node, input: node.input.map(renamed), output: node.output.map(renamed) }));
    return onnx.ModelProto.encode({
      irVersion: 9,
      producerName: 'Tracemark',
      metadataProps: Object.entries(metadata).map(([key, value]) => ({ key, value })),
      opsetImport: [
        { domain: '', version: 20 },
        ...(this.target === 'portable' ? [] : [{ domain: 'com.microsoft', version: 1 }]),
      ],
      graph: {
        name: 'computation',
        node: nodes,
        initializer: this.constants.filter(({ name }) => needed.has(name)),
        input: this.inputs.filter(({ name }) => needed.has(name)).map((value) => describe(value.name, value)),
        output: names.map((name) => describe(name, outputs[name])),
      },
    }).finish();
  }

  /** Each output needs a name of its own, made by a node of this graph. A value without one is copied by `Identity`. */
  private ownOutputs(values: Value[]): Value[] {
    const names = values.map((value) => this.nameOf(value));
    const free = new Set(this.nodes.flatMap(({ output }) => output));
    for (const { captured = [] } of this.nodes) captured.forEach((name) => free.delete(name));
    return values.map((value, index) =>
      free.delete(names[index])
        ? { ...value, name: names[index], storedShape: value.shape }
        : this.add('Identity', [value], value),
    );
  }

  private newValue(dtype: ValueType, shape: number[]): Value {
    return { name: this.newName(), dtype, shape, storedShape: shape };
  }

  private newName(): string {
    return `%${this.nameCount++}`;
  }

  private nameOf(operand: Operand): string {
    if (Array.isArray(operand)) {
      const name = this.newName();
      this.constants.push({ name, dims: [operand.length], dataType: INT64, int64Data: operand });
      return name;
    }
    const { name, shape, storedShape } = operand;
    if (shape.join() === storedShape.join()) return name;
    const key = `${name} as ${shape.join()}`;
    const reshaped =
      this.reshapes.get(key) ?? this.add('Reshape', [{ ...operand, shape: storedShape }, shape], { shape }).name;
    this.reshapes.set(key, reshaped);
    return reshaped;
  }
}
