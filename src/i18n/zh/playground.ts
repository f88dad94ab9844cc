import type { PlaygroundMessages } from '../en/playground';
import { number } from '../numbers';
import { narration, probe } from './narration';

export const playground: PlaygroundMessages = {
  toolbar: {
    files: '文件与设置',
    editing: '编辑',
    mazes: '新建',
    open: '打开',
    save: '保存',
    layouts: '布局',
    share: '分享',
    compare: '对比',
    settings: '设置',
    help: '帮助',
    clear: '清除障碍',
    resize: '大小',
    undo: '撤销',
    redo: '重做',
  },
  tools: { wall: '障碍', entrance: '入口', exit: '出口', inspect: '查看', walk: '自己走' },
  hints: {
    wall: '点击格子可以砌墙或拆墙，拖动可以连续绘制，旗子也能拖动。画好后点击“运行”。',
    entrance: '点击一格，把它设为[entrance:入口]。',
    exit: '点击一格，把它设为[exit:出口]。',
    inspect: '点击一格，跳到搜索进入它的那一步。',
    walk: '用方向键控制骑士，或点击想去的方向。沿着[thread:线]往回走，就是回溯。',
  },
  close: '关闭',
  opened: (rows, cols) => `已打开 ${rows} × ${cols} 的迷宫。点击“撤销”可以找回上一个。`,
  notStored: '浏览器的存储空间已满或被禁用，迷宫不会被保留。请用“保存”把它存为文件。',
  size: (rows, cols) => `${rows} 行 × ${cols} 列`,
  rows: '行数',
  cols: '列数',
  resize: {
    title: '调整迷宫大小',
    note: '已画的内容保持在左上角。缩小时裁掉的部分，再放大时会恢复。',
    apply: '应用',
  },
  mazes: {
    title: '新建迷宫',
    generate: '随机生成',
    generator: '生成方法',
    generators: {
      backtracker: '回溯法：蜿蜒曲折',
      prim: 'Prim 算法：岔路繁多',
      division: '递归分割：层层隔间',
      obstacles: '随机障碍',
    },
    seed: '种子',
    reseed: '换一个种子',
    loops: '环路',
    density: '障碍',
    use: '生成',
    gallery: '或者选一个示例',
  },
  open: {
    title: '打开迷宫',
    choose: '选择文件',
    text: '或者把迷宫粘贴到这里',
    kinds:
      '支持 C、Java、Python、JSON 数组，数字矩阵，字符画，Moving AI 地图，黑白 PNG 图片和 Clew 链接。也可以把文件直接拖到页面上。',
    preview: '预览',
    ends: (entrance, exit) => `入口 (${entrance})，出口 (${exit})`,
    confirm: '使用这个迷宫',
    unreadable: '浏览器无法读取这个文件，它可能已经损坏。',
  },
  layouts: {
    title: '我的布局',
    name: '名称',
    keep: '保存当前布局',
    note: '布局连同设置一起保存在这个浏览器里。',
    none: '还没有保存过布局。',
    open: (name) => `打开 ${name}`,
    remove: '删除',
    restore: '恢复',
    notKept: '浏览器的存储空间已满或被禁用，布局未能保存。请用“保存”把它存为文件。',
  },
  share: {
    title: '分享与导出',
    link: '链接（含迷宫、设置和当前步骤）',
    copyLink: '复制链接',
    array: '迷宫的数组形式',
    copyArray: (language) => `复制为 ${language}`,
    picture: '当前画面',
    savePicture: (format) => `存为 ${format}`,
    copied: '已复制。',
    notCopied: '浏览器不允许自动复制。内容已在上方选中，请手动复制。',
  },
  settings: {
    title: '设置',
    show: '运行时显示',
    shows: { search: '逐步的搜索过程', result: '只显示结果' },
  },
  help: {
    title: '实验台使用说明',
    topics: [
      [
        '绘制',
        '选中“障碍”后，点击格子可以砌墙或拆墙，拖动可以连续绘制或擦除。拖动旗子，或使用“入口”“出口”，可以改变起点和终点；旗子落在墙上时，那堵墙会被拆掉。',
      ],
      [
        '运行',
        '“运行”播放搜索过程，“停止”让它停下。图下方的按钮可以前后单步执行，“调试”里还有更多操作。选中“查看”后，点击格子就能跳到进入它的那一步。',
      ],
      [
        '自己走',
        '用方向键或 W、A、S、D 键控制骑士（斜向用 Q、E、Z、C），也可以点击想去的方向。到达出口后，可以对照最短路径。',
      ],
      [
        '保留',
        '刷新页面不会丢失迷宫。“布局”把迷宫命名后存在浏览器里，“保存”把它存为文件，“分享”可以得到链接、数组或图片。',
      ],
      [
        '打开',
        '可以选择、粘贴或拖入迷宫，每边最多 2048 格，文件最大 16 MB。预览会说明它是怎样被理解的，理解有误时可以一键更正。',
      ],
      [
        '键盘',
        '用 Tab 键移到迷宫上，用方向键选择格子，按回车键使用当前工具。Ctrl+Z 撤销，Ctrl+Y 重做。在图的其他位置，左右方向键单步执行，空格键播放。',
      ],
      [
        '大迷宫',
        '用迷宫上方的按钮、滚轮或双指缩放。选中“查看”后拖动，或用鼠标中键、双指拖动，可以平移。',
      ],
    ],
  },
  walk: {
    again: '再走一次',
    sentences: {
      start: narration.recursive.start,
      blocked: narration.recursive.blocked,
      mark: (s) => `标记 ${s.cell}。`,
      append: narration.recursive.append,
      call: (s) =>
        `你来到了 ${s.cell}。它在栈里有一个栈帧，在链表里有一个结点，现在各有 ${number(s.size)} 个。`,
      probe: probe({ open: () => '是通路' }),
      refused: probe({ marked: () => '已经在你的[thread:线]上' }),
      return: (s) => `你放弃了 ${s.cell}，这一层返回 [code:false]。`,
      'remove-tail': (s) => `你回溯到 ${s.here}。${s.cell} 的栈帧和结点都消失了，只留下脚印。`,
      'exit-test': (s) => `${s.cell} 就是[exit:出口]。`,
    },
    arrived: (walked, moves, fewest) =>
      `你一共走了 ${number(walked)} 步，留下的[path:路径]长 ${number(moves)} 步。` +
      (moves === fewest ? '没有更短的路径了。' : `[frontier:最短路径]长 ${number(fewest)} 步。`),
  },
};
