// SocketPlugin: the primitives over TCP and UDP sockets, and the resolver's. Without a granted network no socket can
// be made and no name looked up.

import { ANY_ADDRESS, type Endpoint } from "../../platform/network.js";
import { booleanObject, FALSE, type Oop } from "../../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../../vm/plugin.js";
import type { Vm } from "../../vm/vm.js";
import { HandleTable } from "../handle-table.js";
import { transferOf } from "../transfers.js";
import { NetworkAccess } from "./access.js";
import {
  endpointIn,
  Family,
  fillAnswer,
  fourByteArgument,
  newFourBytes,
  portArgument,
  socketAddressOf,
  VERSIONS,
} from "./addresses.js";
import { resolverPrimitives } from "./resolver.js";
import type { Signals, Socket } from "./socket.js";
import { TcpSocket } from "./tcp.js";
import { UdpSocket } from "./udp.js";

/** By the number of their type. */
const KINDS = [TcpSocket, UdpSocket];

export function socketPlugin(vm: Vm): Plugin {
  const { heap } = vm;
  const access = new NetworkAccess(vm);
  const sockets = new HandleTable<Socket>(heap);

  const socketOf = (call: PrimitiveCall): Socket => sockets.entryFor(call) ?? call.fail();
  const newHandle = (socket: Socket): Oop => sockets.newHandle(sockets.add(socket));

  function udpSocketOf(call: PrimitiveCall): UdpSocket {
    const socket = socketOf(call);
    return socket instanceof UdpSocket ? socket : call.fail(PrimitiveError.Inappropriate);
  }

  /** The last arguments are three semaphores, or one that stands for all. */
  function signalsFrom(call: PrimitiveCall, first: number): Signals {
    const [changed, readable, writable] = [0, 1, 2].map((offset) => {
      const index = call.integer(call.argumentCount > first + 1 ? first + offset : first);
      return () => vm.signalSemaphore(index);
    });
    return { changed, readable, writable };
  }

  function create(call: PrimitiveCall): Oop {
    const [family, Kind, signals] = [call.integer(0), KINDS[call.integer(1)], signalsFrom(call, 4)];
    const version = family === Family.Unspecified ? 4 : VERSIONS[family];
    if (!version || !Kind) call.fail(PrimitiveError.BadArgument);
    return newHandle(new Kind(access.load(call), version, signals));
  }

  function accept(call: PrimitiveCall): Oop {
    const listener = socketOf(call);
    return newHandle((listener instanceof TcpSocket && listener.accept(signalsFrom(call, 3))) || call.fail());
  }

  /** For what reaches out, and may have to wait a turn for the host. */
  function attempt(call: PrimitiveCall, action: (socket: Socket) => boolean | Promise<boolean>): void {
    access.current(call);
    if (!call.awaited(() => action(socketOf(call)))) call.fail();
  }

  const hostAndPort = (call: PrimitiveCall): Endpoint => ({
    address: fourByteArgument(call, 1),
    port: portArgument(call, 2),
  });
  const socketAddress = (call: PrimitiveCall): Endpoint => endpointIn(call, access, call.argument(1));

  /** The backlog and the interface are optional. */
  const listenOnPort: PrimitiveFunction = (call) =>
    attempt(call, (socket) => {
      const address = call.argumentCount > 3 ? fourByteArgument(call, 3) : ANY_ADDRESS[socket.version];
      return socket.listen(call.argumentCount > 2 ? call.count(2) : 1, { address, port: portArgument(call, 1) });
    });

  function sendDatagram(call: PrimitiveCall, first: number, to?: Endpoint): Oop {
    const [socket, { bytes, width }] = [udpSocketOf(call), transferOf(call, first)];
    attempt(call, () => socket.sendTo(bytes.slice(), to));
    return heap.integer(bytes.length / width);
  }

  function targetOf(call: PrimitiveCall): ReturnType<typeof transferOf> {
    const transfer = transferOf(call, 1);
    call.checkWritable(call.argument(1));
    return transfer;
  }

  const optionAnswer = (call: PrimitiveCall, value: number | undefined): Oop =>
    heap.newArray([heap.integer(0), heap.integer(value ?? call.fail())]);
  const close: PrimitiveFunction = (call) => socketOf(call).close();

  function localAddress(call: PrimitiveCall): Uint8Array {
    const socket = socketOf(call);
    return socketAddressOf(socket.local ?? socket.anyEndpoint);
  }

  function remoteAddress(call: PrimitiveCall): Uint8Array | undefined {
    const { remote } = socketOf(call);
    return remote && socketAddressOf(remote);
  }

  return {
    name: "SocketPlugin",
    primitives: {
      ...resolverPrimitives(vm, access),
      primitiveHasSocketAccess: () => booleanObject(access.isGranted),
      primitiveDisableSocketAccess: () => access.renounce(),

      primitiveSocketCreate: create,
      primitiveSocketCreate3Semaphores: create,
      primitiveSocketAccept: accept,
      primitiveSocketAccept3Semaphores: accept,
      primitiveSocketBindToPort: (call) => attempt(call, (socket) => socket.bind(hostAndPort(call))),
      primitiveSocketBindTo: (call) => attempt(call, (socket) => socket.bind(socketAddress(call))),
      primitiveSocketConnectToPort: (call) => attempt(call, (socket) => socket.connect(hostAndPort(call))),
      primitiveSocketConnectTo: (call) => attempt(call, (socket) => socket.connect(socketAddress(call))),
      primitiveSocketListenOnPort: listenOnPort,
      primitiveSocketListenOnPortBacklog: listenOnPort,
      primitiveSocketListenOnPortBacklogInterface: listenOnPort,
      primitiveSocketListenWithOrWithoutBacklog: listenOnPort,
      primitiveSocketListenWithBacklog: (call) => attempt(call, (socket) => socket.listen(call.count(1))),
      // On Unix VMs all three still deliver what was sent, and images count on that.
      primitiveSocketCloseConnection: close,
      primitiveSocketAbortConnection: close,
      primitiveSocketDestroy(call) {
        close(call);
        sockets.remove(call);
      },

      primitiveSocketConnectionStatus: (call) => heap.integer(socketOf(call).status),
      primitiveSocketError: (call) => heap.integer(socketOf(call).error),
      primitiveSocketLocalAddress: (call) => newFourBytes(heap, socketOf(call).local?.address),
      primitiveSocketLocalPort: (call) => heap.integer(socketOf(call).local?.port ?? 0),
      primitiveSocketRemoteAddress: (call) => newFourBytes(heap, socketOf(call).remote?.address),
      primitiveSocketRemotePort: (call) => heap.integer(socketOf(call).remote?.port ?? 0),
      primitiveSocketLocalAddressSize: (call) => heap.integer(localAddress(call).length),
      primitiveSocketLocalAddressResult: (call) => fillAnswer(call, localAddress(call)),
      primitiveSocketRemoteAddressSize: (call) => heap.integer(remoteAddress(call)?.length ?? -1),
      primitiveSocketRemoteAddressResult: (call) => fillAnswer(call, remoteAddress(call)),
      primitiveSocketGetOptions: (call) => optionAnswer(call, socketOf(call).option(call.utf8(1))),
      primitiveSocketSetOptions: (call) => optionAnswer(call, socketOf(call).setOption(call.utf8(1), call.bytes(2))),

      primitiveSocketReceiveDataAvailable: (call) => booleanObject(socketOf(call).canReceive()),
      primitiveSocketReceiveDataBufCount(call) {
        const { bytes, width } = targetOf(call);
        return heap.integer(Math.floor(socketOf(call).receive(bytes, width) / width));
      },
      primitiveSocketReceiveUDPDataBufCount(call) {
        const { bytes, width } = targetOf(call);
        const { count, from } = udpSocketOf(call).receiveFrom(bytes);
        const [elements, port] = [Math.floor(count / width), from?.port ?? 0].map((each) => heap.integer(each));
        return heap.newArray([elements, newFourBytes(heap, from?.address), port, FALSE]);
      },
      primitiveSocketSendDone: (call) => booleanObject(socketOf(call).canSend()),
      primitiveSocketSendDataBufCount(call) {
        const socket = socketOf(call);
        if (!(socket instanceof TcpSocket)) return sendDatagram(call, 1);
        const { bytes, width } = transferOf(call, 1);
        return heap.integer(socket.send(bytes, width) / width);
      },
      primitiveSocketSendUDPDataBufCount: (call) => sendDatagram(call, 3, hostAndPort(call)),
    },
    dispose() {
      for (const socket of sockets.entries.values()) socket.close();
      sockets.entries.clear();
    },
  };
}
