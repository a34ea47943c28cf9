import onnxProto, { type onnx as Onnx } from 'onnx-proto';
import { type NdArray, typeOf } from '../arrays';

const { onnx } = onnxProto;
const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

export type ValueType = 'float32' | 'int32' | 'bool';
export const ONNX_TYPES = { float32: DataType.FLOAT, int32: DataType.INT32, bool: DataType.BOOL };

/** A tensor in the graph. Reshaping changes only `shape`: a Reshape node is added if the value is used that way. */
export interface Value {
  name: string;
  dtype: ValueType;
  shape: number[];
  storedShape: number[];
}

/** A plain list of numbers becomes the int64 constant that ONNX wants for shapes and axes. */
type Operand = Value | number[];
type Attributes = Record<string, number | number[] | string | { float: number }>;
type Result = Pick<Value, 'shape'> & Partial<Pick<Value, 'dtype'>>;

function encodeAttribute([name, value]: [string, Attributes[string]]): Onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: value };
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function describe(name: string, { dtype, shape }: Value): Onnx.IValueInfoProto {
  const dim = shape.map((dimValue) => ({ dimValue }));
  return { name, type: { tensorType: { elemType: ONNX_TYPES[dtype], shape: { dim } } } };
}

/** An ONNX graph under construction. All shapes are static. */
export class Graph {
  private readonly nodes: (Onnx.INodeProto & { input: string[]; output: string[] })[] = [];
  private readonly constants: (Onnx.ITensorProto & { name: string })[] = [];
  private readonly inputs: Value[] = [];
  private readonly reshapes = new Map<string, string>();
  private names = 0;

  input(name: string, shape: number[], dtype: ValueType): Value {
    const value = { name, dtype, shape, storedShape: shape };
    this.inputs.push(value);
    return value;
  }

  constant(array: NdArray): Value {
    const { shape, data } = array;
    const dtype = typeOf(array);
    const name = this.newName();
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.constants.push({ name, dims: shape, dataType: ONNX_TYPES[dtype], rawData });
    return { name, dtype, shape, storedShape: shape };
  }

  /** Adds a node with one output, which has the first operand's type unless `result` says otherwise. */
  add(operator: string, operands: [Value, ...Operand[]], result: Result, attributes: Attributes = {}): Value {
    return this.addMany(operator, operands, [result], attributes)[0];
  }

  /** @param operator An ONNX operator, or `domain:Name` for one of the runtime's own. */
  addMany(operator: string, operands: [Value, ...Operand[]], results: Result[], attributes: Attributes = {}): Value[] {
    const [opType, domain] = operator.split(':').reverse();
    const values = results.map(({ shape, dtype = operands[0].dtype }) => {
      return { name: this.newName(), dtype, shape, storedShape: shape };
    });
    const input = operands.map((operand) => this.nameOf(operand));
    const attribute = Object.entries(attributes).map(encodeAttribute);
    this.nodes.push({ opType, domain, input, output: values.map(({ name }) => name), attribute });
    return values;
  }

  /** The model file, with only the nodes and inputs that the outputs need. */
  encode(outputs: Record<string, Value>): Uint8Array {
    for (const [name, value] of Object.entries(outputs)) {
      this.nodes.push({ opType: 'Identity', input: [this.nameOf(value)], output: [name] });
    }
    const needed = new Set(Object.keys(outputs));
    const neededNodes = this.nodes.toReversed().filter((node) => {
      const isNeeded = node.output.some((name) => needed.has(name));
      if (isNeeded) node.input.forEach((name) => needed.add(name));
      return isNeeded;
    });
    return onnx.ModelProto.encode({
      irVersion: 9,
      producerName: 'Tracemark',
      opsetImport: [
        { domain: '', version: 20 },
        { domain: 'com.microsoft', version: 1 },
      ],
      graph: {
        name: 'computation',
        node: neededNodes.reverse(),
        initializer: this.constants.filter(({ name }) => needed.has(name)),
        input: this.inputs.filter(({ name }) => needed.has(name)).map((value) => describe(value.name, value)),
        output: Object.entries(outputs).map(([name, value]) => describe(name, value)),
      },
    }).finish();
  }

  private newName(): string {
    return `%${this.names++}`;
  }

  private nameOf(operand: Operand): string {
    if (Array.isArray(operand)) {
      const name = this.newName();
      this.constants.push({ name, dims: [operand.length], dataType: DataType.INT64, int64Data: operand });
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
