<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>clustertune</name>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The run differs from the prediction in: {what}.</source>
        <translation>实际运行与预测在以下方面不同：{what}。</translation>
    </message>
    <message>
        <source>--env gives the prediction the run&apos;s settings.</source>
        <translation>可用 --env 让预测采用该次运行的设置。</translation>
    </message>
    <message>
        <source>First ring</source>
        <translation>第一个环</translation>
    </message>
    <message>
        <source>Worst route in the rings</source>
        <translation>环中最差的路径</translation>
    </message>
    <message>
        <source>Between GPUs</source>
        <translation>GPU 之间</translation>
    </message>
    <message>
        <source>GPUs exchange data through the host&apos;s memory, although they have links of their own.</source>
        <translation>GPU 之间虽有专用链路，却通过主机内存交换数据。</translation>
    </message>
    <message>
        <source>Look for NCCL_P2P_DISABLE, and for --gpus-per-task, which hides the GPUs from each other.</source>
        <translation>请检查 NCCL_P2P_DISABLE，以及会使 GPU 互不可见的 --gpus-per-task。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The run used sockets, although the node has RDMA.</source>
        <translation>节点支持 RDMA，但该次运行使用了套接字。</translation>
    </message>
    <message>
        <source>Look for NCCL_IB_DISABLE, NCCL_IB_HCA, and a missing network plug-in or libibverbs.</source>
        <translation>请检查 NCCL_IB_DISABLE、NCCL_IB_HCA，以及是否缺少网络插件或 libibverbs。</translation>
    </message>
    <message>
        <source>No connection used GPUDirect RDMA.</source>
        <translation>没有任何连接使用 GPUDirect RDMA。</translation>
    </message>
    <message>
        <source>Load nvidia-peermem or use DMA-BUF, and look at NCCL_NET_GDR_LEVEL.</source>
        <translation>请加载 nvidia-peermem 或使用 DMA-BUF，并检查 NCCL_NET_GDR_LEVEL。</translation>
    </message>
    <message>
        <source>NICs in use</source>
        <translation>使用的网卡</translation>
    </message>
    <message>
        <source>{collective} from {size}</source>
        <translation>{collective}（{size} 起）</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>日志记录</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>In the model of {library}, rings carry {now} GB/s against {healthy} without this fault; nodes: {nodes}.</source>
        <translation>在 {library} 的模型中，环的带宽为 {now} GB/s，无此故障时为 {healthy}；节点数：{nodes}。</translation>
    </message>
    <message>
        <source>In the model of {library}, rings carry {now} GB/s, and no more without this fault; nodes: {nodes}.</source>
        <translation>在 {library} 的模型中，环的带宽为 {now} GB/s，无此故障时也不会更高；节点数：{nodes}。</translation>
    </message>
    <message>
        <source>From {first} to {last} the measured rate is {percent}% below the forecast.</source>
        <translation>从 {first} 到 {last}，实测速率比预估低 {percent}%。</translation>
    </message>
    <message>
        <source>There is no forecast for {test}.</source>
        <translation>没有 {test} 的预估。</translation>
    </message>
    <message>
        <source>The logs have no results to compare with a forecast.</source>
        <translation>日志中没有可与预估比较的结果。</translation>
    </message>
    <message>
        <source>The log does not name its collective. By its columns it is taken to be {test}.</source>
        <translation>日志未写明集合通信类型，根据各列判断为 {test}。</translation>
    </message>
    <message>
        <source>Name it with --collective.</source>
        <translation>请用 --collective 指定。</translation>
    </message>
    <message>
        <source>The log has {ranks} ranks on {hosts} nodes, which does not fit a node of {gpus} GPUs.</source>
        <translation>日志中有 {ranks} 个 rank，分布在 {hosts} 个节点上，与每节点 {gpus} 个 GPU 不符。</translation>
    </message>
    <message>
        <source>The log lists {hosts} nodes, so it is compared with a job of that many and not of {given}.</source>
        <translation>日志列出了 {hosts} 个节点，因此按该节点数的作业比较，而非 {given} 个。</translation>
    </message>
    <message>
        <source>The log uses {count} of the node&apos;s GPUs, which are taken to be the first.</source>
        <translation>日志使用了节点中的 {count} 个 GPU，假定为编号最靠前的几个。</translation>
    </message>
    <message>
        <source>By the file&apos;s name, the run is taken to have been forced to {method}.</source>
        <translation>根据文件名，假定该次运行被强制使用 {method}。</translation>
    </message>
    <message>
        <source>The job has one rank, no message, or no algorithm under these settings.</source>
        <translation>作业只有一个 rank、没有消息，或在当前设置下没有可用算法。</translation>
    </message>
    <message>
        <source>The log&apos;s bus bandwidth is {factor} times its algorithm bandwidth, but for {test} on {ranks} ranks that would be {expected}.</source>
        <translation>日志中的总线带宽是算法带宽的 {factor} 倍，但 {ranks} 个 rank 上的 {test} 应为 {expected} 倍。</translation>
    </message>
    <message>
        <source>Check --nodes and --collective.</source>
        <translation>请检查 --nodes 和 --collective。</translation>
    </message>
    <message>
        <source>Normal: at the largest size the measured rate is {percent}% of the forecast.</source>
        <translation>正常：消息最大时，实测速率为预估的 {percent}%。</translation>
    </message>
    <message>
        <source>None of the faults that were tried fits the curve. Run again with NCCL_DEBUG=INFO.</source>
        <translation>所尝试的故障均与曲线不符。请设置 NCCL_DEBUG=INFO 后重新运行。</translation>
    </message>
    <message>
        <source>What fits the curve, the best first: {faults}.</source>
        <translation>与曲线相符的故障（按吻合程度排序）：{faults}。</translation>
    </message>
    <message>
        <source>{collective} on {ranks} ranks</source>
        <translation>{ranks} 个 rank 上的 {collective}</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Measured (µs)</source>
        <translation>实测（µs）</translation>
    </message>
    <message>
        <source>Forecast (µs)</source>
        <translation>预估（µs）</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Calibrated (µs)</source>
        <translation>校准后（µs）</translation>
    </message>
    <message>
        <source>Rate (% of forecast)</source>
        <translation>速率（占预估 %）</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off</source>
        <translation>GPUDirect RDMA 已关闭</translation>
    </message>
    <message>
        <source>One NIC is not used</source>
        <translation>有一块网卡未使用</translation>
    </message>
    <message>
        <source>Half of the NICs are not used</source>
        <translation>一半网卡未使用</translation>
    </message>
    <message>
        <source>Only one NIC is used</source>
        <translation>只使用了一块网卡</translation>
    </message>
    <message>
        <source>One NIC&apos;s PCI link has half its lanes</source>
        <translation>一块网卡的 PCI 链路宽度减半</translation>
    </message>
    <message>
        <source>The ports run at half their speed</source>
        <translation>端口以一半速率运行</translation>
    </message>
    <message>
        <source>Sockets are used in place of RDMA</source>
        <translation>使用了套接字而非 RDMA</translation>
    </message>
    <message>
        <source>The GPUs do not reach each other directly (no P2P)</source>
        <translation>GPU 之间无法直接互访（无 P2P）</translation>
    </message>
    <message>
        <source>One GPU&apos;s PCI link has half its lanes</source>
        <translation>一个 GPU 的 PCI 链路宽度减半</translation>
    </message>
    <message>
        <source>Some of one GPU&apos;s own links are down</source>
        <translation>一个 GPU 的部分专用链路断开</translation>
    </message>
    <message>
        <source>NVLS is off</source>
        <translation>NVLS 已关闭</translation>
    </message>
    <message>
        <source>Each of the {ranks} ranks can have at most {most} cores here, not {asked}.</source>
        <translation>此处 {ranks} 个 rank 每个最多只能有 {most} 个核心，而非 {asked} 个。</translation>
    </message>
    <message>
        <source>Reorder the CPUs or the GPUs.</source>
        <translation>请调整 CPU 或 GPU 的顺序。</translation>
    </message>
    <message>
        <source>--policy nearest keeps each rank on its GPU&apos;s own cores.</source>
        <translation>--policy nearest 可让每个 rank 只使用其 GPU 本地的核心。</translation>
    </message>
    <message>
        <source>No rank uses GPUs {gpus}.</source>
        <translation>没有 rank 使用 GPU {gpus}。</translation>
    </message>
    <message>
        <source>Choose a number of ranks that suits the GPUs, or name those to use with --gpus.</source>
        <translation>请选择与 GPU 数量匹配的 rank 数，或用 --gpus 指定要使用的 GPU。</translation>
    </message>
    <message>
        <source>Some tiles or partitions of GPUs {gpus} stay idle.</source>
        <translation>GPU {gpus} 的部分 tile 或分区处于空闲。</translation>
    </message>
    <message>
        <source>Several ranks take turns on each of the GPUs {gpus}.</source>
        <translation>GPU {gpus} 各由多个 rank 轮流使用。</translation>
    </message>
    <message>
        <source>NCCL and RCCL refuse two ranks on one GPU. On NVIDIA&apos;s, MPS lets them run at once.</source>
        <translation>NCCL 和 RCCL 不允许两个 rank 共用一个 GPU。在 NVIDIA GPU 上，MPS 可让它们同时运行。</translation>
    </message>
    <message>
        <source>Give each rank a GPU.</source>
        <translation>请为每个 rank 分配一个 GPU。</translation>
    </message>
    <message>
        <source>Give each rank the NIC nearest to its GPU or its cores.</source>
        <translation>请为每个 rank 分配离其 GPU 或核心最近的网卡。</translation>
    </message>
    <message>
        <source>The node has no GPUs to choose from.</source>
        <translation>该节点没有可选的 GPU。</translation>
    </message>
    <message>
        <source>GPUs {list} cannot be used, because the node has only {gpus}.</source>
        <translation>无法使用 GPU {list}，因为该节点只有 {gpus}。</translation>
    </message>
    <message>
        <source>{ranks} ranks with {each} GPUs each need more than the {count} that there are.</source>
        <translation>{ranks} 个 rank、每个 {each} 个 GPU，超出了现有的 {count} 个。</translation>
    </message>
    <message>
        <source>The reserved CPUs leave no core for the ranks.</source>
        <translation>除去预留的 CPU 后，没有核心可供 rank 使用。</translation>
    </message>
    <message>
        <source>A map has {entries} entries, but there are {ranks} ranks on a node.</source>
        <translation>映射有 {entries} 项，但每个节点有 {ranks} 个 rank。</translation>
    </message>
    <message>
        <source>--comm-cpus names {named} CPUs, but --comm-cores asks for {count}.</source>
        <translation>--comm-cpus 指定了 {named} 个 CPU，但 --comm-cores 要求 {count} 个。</translation>
    </message>
    <message>
        <source>{count} communication cores leave none of the {all} known cores for the ranks.</source>
        <translation>{count} 个通信核心占满了已知的 {all} 个核心，没有核心可供 rank 使用。</translation>
    </message>
    <message>
        <source>The node shows no HBM or MCDRAM beside its ordinary memory, so none is preferred.</source>
        <translation>该节点除普通内存外没有显示 HBM 或 MCDRAM，因此不设优先内存。</translation>
    </message>
    <message>
        <source>On part of a node the scheduler picks the cores, so a job can have no maps and no communication cores.</source>
        <translation>只使用部分节点资源时由调度器选择核心，因此作业不能有映射和通信核心。</translation>
    </message>
    <message>
        <source>Several ranks share each of the cores {list}.</source>
        <translation>核心 {list} 各由多个 rank 共用。</translation>
    </message>
    <message>
        <source>There are fewer cores than ranks. Start fewer ranks, or reserve fewer CPUs.</source>
        <translation>核心数少于 rank 数。请减少 rank 数或预留的 CPU 数。</translation>
    </message>
    <message>
        <source>Give each rank cores of its own.</source>
        <translation>请为每个 rank 分配独占的核心。</translation>
    </message>
    <message>
        <source>Leave out the cores of CPUs {list}.</source>
        <translation>请排除 CPU {list} 所在的核心。</translation>
    </message>
    <message>
        <source>{count} of {all} cores stay idle: {list}.</source>
        <translation>{all} 个核心中有 {count} 个空闲：{list}。</translation>
    </message>
    <message>
        <source>The ranks have between {fewest} and {most} cores, so the larger may wait for the smaller.</source>
        <translation>各 rank 的核心数从 {fewest} 到 {most} 不等，核心多的可能要等待核心少的。</translation>
    </message>
    <message>
        <source>Keep each rank within a package, even if some cores then stay idle.</source>
        <translation>请让每个 rank 保持在一个插槽内，即使部分核心因此空闲。</translation>
    </message>
    <message>
        <source>The file lists no CPUs, so the ranks are not bound to any.</source>
        <translation>文件未列出 CPU，因此 rank 不绑定任何 CPU。</translation>
    </message>
    <message>
        <source>The XML of lstopo has the whole node.</source>
        <translation>lstopo 的 XML 包含整个节点的信息。</translation>
    </message>
    <message>
        <source>On part of a node the scheduler picks the cores and GPUs. The amounts hold, and the numbers are an example.</source>
        <translation>只使用部分节点资源时由调度器选择核心和 GPU。数量有效，编号仅为示例。</translation>
    </message>
    <message>
        <source>Bind each rank to the NUMA nodes of its cores.</source>
        <translation>请将每个 rank 绑定到其核心所在的 NUMA 节点。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>CPUs {list} serve the communication library.</source>
        <translation>CPU {list} 供通信库使用。</translation>
    </message>
    <message>
        <source>The cores of CPUs {list} are reserved.</source>
        <translation>CPU {list} 所在的核心已预留。</translation>
    </message>
    <message>
        <source>These NUMA nodes are preferred, not binding.</source>
        <translation>这些 NUMA 节点是优先使用，而非强制绑定。</translation>
    </message>
    <message>
        <source>Memory is not bound.</source>
        <translation>内存未绑定。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not {expected}.</source>
        <translation>“{value}”不是{expected}。</translation>
    </message>
    <message>
        <source>a list of this node&apos;s CPUs, which are {list}</source>
        <translation>本节点 CPU（{list}）组成的列表</translation>
    </message>
    <message>
        <source>a list of this node&apos;s NUMA nodes that have memory</source>
        <translation>本节点中有内存的 NUMA 节点列表</translation>
    </message>
    <message>
        <source>a GPU of this node, or a tile such as 0.1</source>
        <translation>本节点的 GPU 或 tile（如 0.1）</translation>
    </message>
    <message>
        <source>either whole GPUs or tiles of one GPU</source>
        <translation>若干完整的 GPU 或同一 GPU 的若干 tile</translation>
    </message>
    <message>
        <source>a port of this node</source>
        <translation>本节点的端口</translation>
    </message>
    <message>
        <source>The port {port} is down; --assume-up overrides that.</source>
        <translation>端口 {port} 已断开；可用 --assume-up 忽略此状态。</translation>
    </message>
    <message>
        <source>The command &quot;{command}&quot; has no such flag.</source>
        <translation>命令“{command}”没有此选项。</translation>
    </message>
    <message>
        <source>It must be one of {known}.</source>
        <translation>必须是以下之一：{known}。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a version of Slurm such as 23.02.</source>
        <translation>“{value}”不是 Slurm 版本号（如 23.02）。</translation>
    </message>
    <message>
        <source>22.05 and 23.02</source>
        <translation>22.05 和 23.02</translation>
    </message>
    <message>
        <source>21.08 and earlier</source>
        <translation>21.08 及更早版本</translation>
    </message>
    <message>
        <source>23.11 and later</source>
        <translation>23.11 及更新版本</translation>
    </message>
    <message>
        <source>where the job starts its program</source>
        <translation>作业在何处启动程序</translation>
    </message>
    <message>
        <source>This is a wrapper without its job, so it is followed for {ranks} unbound ranks with {name} set.</source>
        <translation>这是一个没有对应作业的包装脚本，因此按 {ranks} 个未绑定的 rank、已设置 {name} 的情形分析。</translation>
    </message>
    <message>
        <source>Give the job script too, or --ranks-per-node.</source>
        <translation>请同时提供作业脚本，或指定 --ranks-per-node。</translation>
    </message>
    <message>
        <source>all of the script within its limit of steps</source>
        <translation>脚本的全部内容（超出步数上限）</translation>
    </message>
    <message>
        <source>The lines end in CR, which sbatch refuses and bash takes for text.</source>
        <translation>行尾带有 CR，sbatch 会拒绝，bash 会将其当作文本。</translation>
    </message>
    <message>
        <source>Save it with LF alone; dos2unix does that.</source>
        <translation>请仅以 LF 换行保存；可用 dos2unix 转换。</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, so its first line names no shell.</source>
        <translation>文件以字节顺序标记（BOM）开头，因此首行未能指定 shell。</translation>
    </message>
    <message>
        <source>Save it without one.</source>
        <translation>请保存为不带 BOM 的文件。</translation>
    </message>
    <message>
        <source>Two scripts have this name, and a job finds its wrappers by name. Audit them one after the other.</source>
        <translation>有两个脚本使用此名称，而作业按名称查找包装脚本。请逐个审查。</translation>
    </message>
    <message>
        <source>It is empty, or is not a script in UTF-8.</source>
        <translation>文件为空，或不是 UTF-8 编码的脚本。</translation>
    </message>
    <message>
        <source>On Slurm {versions}: {message}</source>
        <translation>在 Slurm {versions}：{message}</translation>
    </message>
    <message>
        <source>sbatch does not understand &quot;{word}&quot; here.</source>
        <translation>sbatch 无法识别此处的“{word}”。</translation>
    </message>
    <message>
        <source>Put a value with blanks between quotes, and leave no blank around =.</source>
        <translation>含空格的值请加引号，且 = 两侧不要留空格。</translation>
    </message>
    <message>
        <source>--{name} is an option of srun, and sbatch refuses it.</source>
        <translation>--{name} 是 srun 的选项，sbatch 会拒绝。</translation>
    </message>
    <message>
        <source>Move it to the srun line.</source>
        <translation>请将其移到 srun 所在的行。</translation>
    </message>
    <message>
        <source>Slurm takes no text after the last bracket of a host list.</source>
        <translation>Slurm 不接受主机列表最后一个方括号之后的文本。</translation>
    </message>
    <message>
        <source>Name each host in full.</source>
        <translation>请写出每台主机的全名。</translation>
    </message>
    <message>
        <source>The scheduler reads this line before the shell does, so the variable stays as text.</source>
        <translation>调度器先于 shell 读取此行，因此变量不会展开。</translation>
    </message>
    <message>
        <source>Write the value, or give the option on the command line.</source>
        <translation>请直接写出值，或在命令行中给出该选项。</translation>
    </message>
    <message>
        <source>LSF&apos;s time limit is hours and minutes, without seconds.</source>
        <translation>LSF 的时限只有小时和分钟，没有秒。</translation>
    </message>
    <message>
        <source>-nnodes exists only on machines like Summit; plain LSF takes -n and span[ptile].</source>
        <translation>-nnodes 仅存在于 Summit 之类的机器上；普通 LSF 使用 -n 和 span[ptile]。</translation>
    </message>
    <message>
        <source>The scheduler reads no directive after the first command.</source>
        <translation>调度器不会读取第一条命令之后的指令。</translation>
    </message>
    <message>
        <source>Move it above that command.</source>
        <translation>请将其移到该命令之前。</translation>
    </message>
    <message>
        <source>There is no GPU {entry} among the {count} that the rank can see.</source>
        <translation>该 rank 可见的 {count} 个 GPU 中没有 GPU {entry}。</translation>
    </message>
    <message>
        <source>Ask for as many GPUs as the ranks select, or start fewer ranks.</source>
        <translation>请按各 rank 选用的数量申请 GPU，或减少 rank 数。</translation>
    </message>
    <message>
        <source>{name} counts among the GPUs that {first} left, so these ranks have none.</source>
        <translation>{name} 是在 {first} 筛选后剩下的 GPU 中编号的，因此这些 rank 没有 GPU。</translation>
    </message>
    <message>
        <source>Set only {name}.</source>
        <translation>请只设置 {name}。</translation>
    </message>
    <message>
        <source>Slurm has bound each rank to its GPUs, and with device cgroups they are numbered from 0. These ranks select one that they cannot see.</source>
        <translation>Slurm 已将每个 rank 绑定到其 GPU，启用设备 cgroup 时 GPU 从 0 开始编号。这些 rank 选择了自己不可见的 GPU。</translation>
    </message>
    <message>
        <source>Ask with --gpus-per-node, or leave the choice to Slurm.</source>
        <translation>请用 --gpus-per-node 申请，或交由 Slurm 选择。</translation>
    </message>
    <message>
        <source>the value of {name}</source>
        <translation>变量或选项 {name} 的值</translation>
    </message>
    <message>
        <source>In the FLAT hierarchy each tile is a device of its own, and a mask such as {entry} selects none.</source>
        <translation>在 FLAT 层级下，每个 tile 都是独立设备，{entry} 这样的掩码选不中任何设备。</translation>
    </message>
    <message>
        <source>Set ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE.</source>
        <translation>请设置 ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE。</translation>
    </message>
    <message>
        <source>These GPUs do not read {name}.</source>
        <translation>这些 GPU 不读取 {name}。</translation>
    </message>
    <message>
        <source>The job uses GPUs but asks for none, which works only where the site gives whole nodes.</source>
        <translation>作业使用 GPU 却未申请，仅在站点按整节点分配时可行。</translation>
    </message>
    <message>
        <source>Add --gpus-per-node.</source>
        <translation>请添加 --gpus-per-node。</translation>
    </message>
    <message>
        <source>What the mask selects depends on ZE_FLAT_DEVICE_HIERARCHY, which a module may set either way. COMPOSITE is assumed.</source>
        <translation>掩码选中什么取决于 ZE_FLAT_DEVICE_HIERARCHY，而环境模块可能将其设为任一值。此处假设为 COMPOSITE。</translation>
    </message>
    <message>
        <source>Without CUDA_DEVICE_ORDER=PCI_BUS_ID, CUDA&apos;s numbers may differ from those of nvidia-smi. They are taken to be the same.</source>
        <translation>未设置 CUDA_DEVICE_ORDER=PCI_BUS_ID 时，CUDA 的编号可能与 nvidia-smi 不同。此处假定两者相同。</translation>
    </message>
    <message>
        <source>This removes shared memory or ends processes by name, which also hits other jobs on the node.</source>
        <translation>此操作会删除共享内存或按名称终止进程，也会波及节点上的其他作业。</translation>
    </message>
    <message>
        <source>Leave the clean-up to the scheduler.</source>
        <translation>请将清理工作交给调度器。</translation>
    </message>
    <message>
        <source>With a blank in the variable, or nothing, this removes other folders than the one meant.</source>
        <translation>若变量含空格或为空，此操作会误删其他文件夹。</translation>
    </message>
    <message>
        <source>Quote it, and stop if it is empty.</source>
        <translation>请给变量加引号，并在其为空时停止。</translation>
    </message>
    <message>
        <source>The scheduler keeps a copy of the script, and with it the value of {name}.</source>
        <translation>调度器会保留脚本的副本，其中也包含 {name} 的值。</translation>
    </message>
    <message>
        <source>Read it from a file that only you can open.</source>
        <translation>请从只有你能打开的文件中读取该值。</translation>
    </message>
    <message>
        <source>If the last option lacks its value, shift 2 fails and this loop never ends.</source>
        <translation>若最后一个选项缺少值，shift 2 会失败，此循环将永不结束。</translation>
    </message>
    <message>
        <source>Stop when shift fails.</source>
        <translation>请在 shift 失败时停止。</translation>
    </message>
    <message>
        <source>The script declares sh but uses what only bash has, first on line {line}. Where sh is dash, it fails.</source>
        <translation>脚本声明使用 sh，却用到了 bash 独有的功能（首次出现在第 {line} 行）。在 sh 为 dash 的系统上会失败。</translation>
    </message>
    <message>
        <source>Every job that starts from this folder writes the same file of hosts.</source>
        <translation>从此文件夹启动的所有作业都会写同一个主机文件。</translation>
    </message>
    <message>
        <source>Put the job&apos;s id into its name.</source>
        <translation>请在文件名中加入作业 ID。</translation>
    </message>
    <message>
        <source>The node has no CPUs {list}; its own are {all}.</source>
        <translation>该节点没有 CPU {list}；它的 CPU 是 {all}。</translation>
    </message>
    <message>
        <source>The list may be for another kind of node. &quot;affinity&quot; gives this one&apos;s.</source>
        <translation>该列表可能是为另一种节点写的。“affinity”可给出本节点的列表。</translation>
    </message>
    <message>
        <source>The node has no NUMA node {list}; its own are {all}.</source>
        <translation>该节点没有 NUMA 节点 {list}；它的 NUMA 节点是 {all}。</translation>
    </message>
    <message>
        <source>The launch has more ranks on a node than the limit of {limit}.</source>
        <translation>此次启动的每节点 rank 数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The list has {count} entries for {ranks} ranks on a node.</source>
        <translation>列表有 {count} 项，而每个节点有 {ranks} 个 rank。</translation>
    </message>
    <message>
        <source>Give an entry for each local rank.</source>
        <translation>请为每个本地 rank 提供一项。</translation>
    </message>
    <message>
        <source>the number of ranks</source>
        <translation>总 rank 数</translation>
    </message>
    <message>
        <source>{all} ranks with {each} on a node leave some of the {nodes} nodes idle.</source>
        <translation>共 {all} 个 rank、每节点 {each} 个，会使 {nodes} 个节点中的一部分空闲。</translation>
    </message>
    <message>
        <source>The first count is that of all processes, not of the nodes: {count}.</source>
        <translation>第一个数是进程总数，而非节点数：{count}。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a hexadecimal mask.</source>
        <translation>“{value}”不是十六进制掩码。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a list of numbers.</source>
        <translation>“{value}”不是数字列表。</translation>
    </message>
    <message>
        <source>MPICH leaves such a rank unbound, and exits with 0.</source>
        <translation>MPICH 不会绑定这样的 rank，且以 0 退出。</translation>
    </message>
    <message>
        <source>MPICH leaves the other ranks unbound.</source>
        <translation>MPICH 不会绑定其余 rank。</translation>
    </message>
    <message>
        <source>Recent Intel MPI needs 0x before each mask. Without it, it pins by its default and exits with 0.</source>
        <translation>较新的 Intel MPI 要求每个掩码以 0x 开头，否则会按默认方式绑定并以 0 退出。</translation>
    </message>
    <message>
        <source>What the other ranks get is not defined.</source>
        <translation>其余 rank 得到什么没有定义。</translation>
    </message>
    <message>
        <source>Intel MPI does not keep the order of this list.</source>
        <translation>Intel MPI 不会保持此列表的顺序。</translation>
    </message>
    <message>
        <source>Give a mask for each rank in I_MPI_PIN_DOMAIN.</source>
        <translation>请在 I_MPI_PIN_DOMAIN 中为每个 rank 提供一个掩码。</translation>
    </message>
    <message>
        <source>Open MPI binds each of these ranks to one core, where its {threads} threads take turns.</source>
        <translation>Open MPI 将这些 rank 各绑定到一个核心，其 {threads} 个线程只能轮流运行。</translation>
    </message>
    <message>
        <source>Give each rank its cores with PE in --map-by.</source>
        <translation>请在 --map-by 中用 PE 为每个 rank 分配核心。</translation>
    </message>
    <message>
        <source>Open MPI 4 takes --rankfile FILE, and 5 takes --map-by rankfile:file=FILE.</source>
        <translation>Open MPI 4 使用 --rankfile FILE，5 使用 --map-by rankfile:file=FILE。</translation>
    </message>
    <message>
        <source>A rankfile counts logical cores, not Linux&apos;s CPUs, and there is no slot {slot} among these {count}.</source>
        <translation>rankfile 按逻辑核心编号，而非 Linux 的 CPU 编号；这 {count} 个核心中没有 slot {slot}。</translation>
    </message>
    <message>
        <source>Use --bind-to none and a wrapper, which takes Linux&apos;s numbers.</source>
        <translation>请使用 --bind-to none 加包装脚本，后者使用 Linux 的编号。</translation>
    </message>
    <message>
        <source>what the rankfile holds</source>
        <translation>此 rankfile 的内容</translation>
    </message>
    <message>
        <source>Outside an allocation, Open MPI 4 refuses a host such as +n0.</source>
        <translation>在资源分配之外，Open MPI 4 不接受 +n0 这样的主机。</translation>
    </message>
    <message>
        <source>A rankfile needs a line for each rank of the whole job, and this one has {count} for {ranks}.</source>
        <translation>rankfile 需要为整个作业的每个 rank 各写一行，而此文件有 {count} 行，rank 有 {ranks} 个。</translation>
    </message>
    <message>
        <source>{name} does not reach the ranks on other hosts.</source>
        <translation>{name} 不会传递到其他主机上的 rank。</translation>
    </message>
    <message>
        <source>Name it with -x.</source>
        <translation>请用 -x 指定它。</translation>
    </message>
    <message>
        <source>PALS&apos;s --gpu-bind works only for tiles such as 0.1, and only in the COMPOSITE hierarchy.</source>
        <translation>PALS 的 --gpu-bind 仅适用于 0.1 这样的 tile，且仅限 COMPOSITE 层级。</translation>
    </message>
    <message>
        <source>Set ZE_AFFINITY_MASK in a wrapper.</source>
        <translation>请在包装脚本中设置 ZE_AFFINITY_MASK。</translation>
    </message>
    <message>
        <source>In PALS, colons go between ranks and commas within one.</source>
        <translation>在 PALS 中，rank 之间用冒号分隔，同一 rank 内用逗号。</translation>
    </message>
    <message>
        <source>The shell ends the command at the first semicolon of the map.</source>
        <translation>shell 会在映射的第一个分号处结束命令。</translation>
    </message>
    <message>
        <source>Put the option between quotes.</source>
        <translation>请给该选项加引号。</translation>
    </message>
    <message>
        <source>what {name} does</source>
        <translation>此处 {name} 的作用</translation>
    </message>
    <message>
        <source>In Flux, semicolons go between ranks.</source>
        <translation>在 Flux 中，rank 之间用分号分隔。</translation>
    </message>
    <message>
        <source>The {ranks} workers inherit torchrun&apos;s CPUs, which are those of {cores} cores.</source>
        <translation>{ranks} 个工作进程继承 torchrun 的 CPU，而这些 CPU 只属于 {cores} 个核心。</translation>
    </message>
    <message>
        <source>Give torchrun the whole node, with --cpu-bind=none.</source>
        <translation>请用 --cpu-bind=none 将整个节点交给 torchrun。</translation>
    </message>
    <message>
        <source>SLURM_CPUS_PER_TASK no longer agrees with SLURM_TRES_PER_TASK, so srun stops.</source>
        <translation>SLURM_CPUS_PER_TASK 与 SLURM_TRES_PER_TASK 不再一致，因此 srun 会终止。</translation>
    </message>
    <message>
        <source>Give the count to srun as --cpus-per-task.</source>
        <translation>请通过 --cpus-per-task 将数量传给 srun。</translation>
    </message>
    <message>
        <source>srun does not inherit --cpus-per-task from the job, so a rank does not get its {count} CPUs: it has one core, or no binding at all.</source>
        <translation>srun 不会从作业继承 --cpus-per-task，因此 rank 得不到应有的 {count} 个 CPU：它只有一个核心，或完全未绑定。</translation>
    </message>
    <message>
        <source>Repeat the option on srun.</source>
        <translation>请在 srun 上重复该选项。</translation>
    </message>
    <message>
        <source>With a type in --cpu-bind, Slurm drops --hint=nomultithread without a word, and a rank gets {cores} cores in place of {cpus}.</source>
        <translation>--cpu-bind 指定类型后，Slurm 会静默丢弃 --hint=nomultithread，rank 得到的是 {cores} 个核心而非 {cpus} 个。</translation>
    </message>
    <message>
        <source>Use --threads-per-core=1.</source>
        <translation>请使用 --threads-per-core=1。</translation>
    </message>
    <message>
        <source>{ranks} ranks of {each} CPUs need more than the node has.</source>
        <translation>{ranks} 个 rank、每个 {each} 个 CPU，超出了节点所有的数量。</translation>
    </message>
    <message>
        <source>With a CPU count for each task, Slurm picks the step&apos;s CPUs itself, and refuses a mask outside them.</source>
        <translation>指定每任务 CPU 数后，Slurm 会自行选择作业步的 CPU，并拒绝超出其范围的掩码。</translation>
    </message>
    <message>
        <source>Give srun no -c, and unset the variables that it would take one from.</source>
        <translation>不要给 srun 传 -c，并取消会让它获得该值的变量。</translation>
    </message>
    <message>
        <source>This looks like hwloc&apos;s form of a mask, whose commas srun reads as further ranks.</source>
        <translation>这像是 hwloc 格式的掩码，srun 会把其中的逗号当作 rank 之间的分隔。</translation>
    </message>
    <message>
        <source>Write each rank&apos;s mask as one hexadecimal number.</source>
        <translation>请将每个 rank 的掩码写成一个十六进制数。</translation>
    </message>
    <message>
        <source>A mask of 0 binds nothing.</source>
        <translation>掩码 0 不绑定任何 CPU。</translation>
    </message>
    <message>
        <source>srun stops, even for an entry that no rank uses.</source>
        <translation>即使该项没有 rank 使用，srun 也会终止。</translation>
    </message>
    <message>
        <source>srun starts again from the first, without a word.</source>
        <translation>srun 会静默地从第一项重新开始。</translation>
    </message>
    <message>
        <source>The list names more cores than are left beside the {count} that the job reserves.</source>
        <translation>除去作业预留的 {count} 个核心后，剩余核心少于列表所指定的。</translation>
    </message>
    <message>
        <source>Leave the reserved cores out.</source>
        <translation>请排除预留的核心。</translation>
    </message>
    <message>
        <source>With device cgroups, --gpus-per-task shows each rank only its own GPUs, and CUDA IPC and NCCL&apos;s P2P can fail.</source>
        <translation>启用设备 cgroup 时，--gpus-per-task 使每个 rank 只能看到自己的 GPU，CUDA IPC 和 NCCL 的 P2P 可能失败。</translation>
    </message>
    <message>
        <source>Ask with --gpus-per-node, or from Slurm 23.11.4 add --gres-flags=allow-task-sharing.</source>
        <translation>请用 --gpus-per-node 申请；Slurm 23.11.4 起也可添加 --gres-flags=allow-task-sharing。</translation>
    </message>
    <message>
        <source>Pyxis wants # after the registry; older releases look for this name on Docker Hub.</source>
        <translation>Pyxis 要求镜像仓库地址后跟 #；旧版本会到 Docker Hub 上查找此名称。</translation>
    </message>
    <message>
        <source>Add its folder to --container-mounts.</source>
        <translation>请将其所在文件夹加入 --container-mounts。</translation>
    </message>
    <message>
        <source>If the image sets {names}, its value wins over the job&apos;s.</source>
        <translation>若镜像设置了 {names}，镜像中的值会覆盖作业的值。</translation>
    </message>
    <message>
        <source>Name them in --container-env.</source>
        <translation>请在 --container-env 中列出它们。</translation>
    </message>
    <message>
        <source>The node has no such device as {name}; those for jobs are {known}.</source>
        <translation>该节点没有设备 {name}；可供作业使用的有 {known}。</translation>
    </message>
    <message>
        <source>UCX knows an adapter only with its port, such as {name}.</source>
        <translation>UCX 只识别带端口的适配器名称，如 {name}。</translation>
    </message>
    <message>
        <source>In {name}, ^ and = count only once, at the start and in that order. An entry that holds one matches nothing.</source>
        <translation>在 {name} 中，^ 和 = 仅在开头按此顺序出现一次时有效。含有它们的条目不会匹配任何设备。</translation>
    </message>
    <message>
        <source>Without = the names are prefixes, so they also match {names}.</source>
        <translation>不加 = 时名称按前缀匹配，因此还会匹配 {names}。</translation>
    </message>
    <message>
        <source>The list lets NCCL use {names}, which are not on the job&apos;s fabric.</source>
        <translation>该列表允许 NCCL 使用 {names}，但它们不在作业的互连网络上。</translation>
    </message>
    <message>
        <source>The list leaves {count} GPUs without their nearest NIC.</source>
        <translation>该列表使 {count} 个 GPU 用不上最近的网卡。</translation>
    </message>
    <message>
        <source>List all of the fabric&apos;s NICs; NCCL picks for each GPU.</source>
        <translation>请列出互连网络的所有网卡；NCCL 会为每个 GPU 自行选择。</translation>
    </message>
    <message>
        <source>With the policy NUMA, Cray MPICH stops the job if a rank spans NUMA nodes.</source>
        <translation>使用 NUMA 策略时，若某个 rank 跨越多个 NUMA 节点，Cray MPICH 会终止作业。</translation>
    </message>
    <message>
        <source>Bind each rank within one, or use the policy GPU.</source>
        <translation>请将每个 rank 绑定在一个 NUMA 节点内，或使用 GPU 策略。</translation>
    </message>
    <message>
        <source>Cray MPICH takes buffers on the GPU only with MPICH_GPU_SUPPORT_ENABLED=1.</source>
        <translation>只有设置 MPICH_GPU_SUPPORT_ENABLED=1，Cray MPICH 才接受 GPU 上的缓冲区。</translation>
    </message>
    <message>
        <source>The mapping gives these ranks no NIC. Each entry is a NIC, a colon, and its local ranks.</source>
        <translation>该映射没有为这些 rank 分配网卡。每一项的格式为：网卡、冒号、其本地 rank。</translation>
    </message>
    <message>
        <source>This replaces the CPUs that the launcher bound the rank to.</source>
        <translation>这会替换启动器为该 rank 绑定的 CPU。</translation>
    </message>
    <message>
        <source>Bind in one place: turn the launcher&apos;s binding off, or leave the CPUs alone here.</source>
        <translation>请只在一处绑定：关闭启动器的绑定，或不要在此改动 CPU。</translation>
    </message>
    <message>
        <source>numactl refuses CPUs outside those that the launcher bound the rank to.</source>
        <translation>numactl 不接受启动器为该 rank 绑定的范围之外的 CPU。</translation>
    </message>
    <message>
        <source>Turn the launcher&apos;s binding off.</source>
        <translation>请关闭启动器的绑定。</translation>
    </message>
    <message>
        <source>--preferred takes one NUMA node.</source>
        <translation>--preferred 只接受一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>Use --preferred-many.</source>
        <translation>请使用 --preferred-many。</translation>
    </message>
    <message>
        <source>Apptainer still reads SINGULARITYENV_, but prints a notice for each rank.</source>
        <translation>Apptainer 仍会读取 SINGULARITYENV_，但会为每个 rank 打印一条提示。</translation>
    </message>
    <message>
        <source>Use APPTAINERENV_.</source>
        <translation>请使用 APPTAINERENV_。</translation>
    </message>
    <message>
        <source>A clean environment drops {names} at the container&apos;s door.</source>
        <translation>使用干净环境时，{names} 不会传入容器。</translation>
    </message>
    <message>
        <source>Leave the option out, or pass them as APPTAINERENV_NAME.</source>
        <translation>请去掉该选项，或以 APPTAINERENV_NAME 的形式传入。</translation>
    </message>
    <message>
        <source>Without --nv the container has no driver for the GPUs.</source>
        <translation>不加 --nv 时，容器中没有 GPU 驱动。</translation>
    </message>
    <message>
        <source>The table {name} has {count} entries, and none for these ranks.</source>
        <translation>表 {name} 有 {count} 项，没有对应这些 rank 的项。</translation>
    </message>
    <message>
        <source>A strict binding ends the program when the HBM or MCDRAM is full.</source>
        <translation>严格绑定时，HBM 或 MCDRAM 一旦用满，程序就会终止。</translation>
    </message>
    <message>
        <source>Prefer it instead.</source>
        <translation>请改为优先使用。</translation>
    </message>
    <message>
        <source>NUMA node {list} is ordinary memory in this mode of the node, not HBM or MCDRAM.</source>
        <translation>在节点的当前模式下，NUMA 节点 {list} 是普通内存，而非 HBM 或 MCDRAM。</translation>
    </message>
    <message>
        <source>&quot;affinity --mem-policy hbm&quot; gives the numbers.</source>
        <translation>“affinity --mem-policy hbm”可给出编号。</translation>
    </message>
    <message>
        <source>Slurm picks each rank&apos;s GPU. It is taken to pick a near one, which depends on the site&apos;s gres.conf.</source>
        <translation>每个 rank 的 GPU 由 Slurm 选择。此处假定它会就近选择，这取决于站点的 gres.conf。</translation>
    </message>
    <message>
        <source>Every rank sees the same GPUs, so the program chooses. The layout shows each with the one of its local rank.</source>
        <translation>每个 rank 看到的 GPU 相同，因此由程序选择。布局中按本地 rank 编号显示各自的 GPU。</translation>
    </message>
    <message>
        <source>The program takes the GPU with its local rank&apos;s number, but sees only {count}.</source>
        <translation>程序按本地 rank 编号选用 GPU，但只能看到 {count} 个。</translation>
    </message>
    <message>
        <source>Leave all GPUs visible to it, and start no more ranks than there are.</source>
        <translation>请让所有 GPU 对其可见，且 rank 数不要超过 GPU 数。</translation>
    </message>
    <message>
        <source>Unless a plug-in of the site binds them, no rank has CPUs of its own, so the kernel moves them about, away from their memory and their devices.</source>
        <translation>除非站点的插件进行绑定，否则各 rank 都没有自己的 CPU，内核会来回迁移它们，使其远离各自的内存和设备。</translation>
    </message>
    <message>
        <source>&quot;script&quot; writes a job that binds them.</source>
        <translation>“script”可生成带绑定的作业。</translation>
    </message>
    <message>
        <source>The audit cannot work out {what}, so it cannot say that this is right.</source>
        <translation>审查无法确定{what}，因此无法判断此处是否正确。</translation>
    </message>
    <message>
        <source>Give every script that the job uses, or run &quot;script --probe&quot; and &quot;verify&quot; on the cluster.</source>
        <translation>请提供作业用到的所有脚本，或在集群上运行“script --probe”和“verify”。</translation>
    </message>
    <message>
        <source>Local ranks {ranks}: {message}</source>
        <translation>本地 rank {ranks}：{message}</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>此处会除以零。</translation>
    </message>
    <message>
        <source>See that the divisor is set, and at least 1.</source>
        <translation>请确保除数已设置且至少为 1。</translation>
    </message>
    <message>
        <source>which variable is set here</source>
        <translation>此处设置的是哪个变量</translation>
    </message>
    <message>
        <source>Reading shell scripts needs the program shfmt, which is not installed.</source>
        <translation>读取 shell 脚本需要 shfmt 程序，但它尚未安装。</translation>
    </message>
    <message>
        <source>It is nested more deeply than the limit of {limit} levels.</source>
        <translation>嵌套深度超过 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>The script has more lines than the limit of {limit}.</source>
        <translation>脚本行数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>This is not a script that bash can read: {reason}.</source>
        <translation>这不是 bash 能读取的脚本：{reason}。</translation>
    </message>
    <message>
        <source>The launcher&apos;s output goes into a pipe, so the job reports success even if it fails.</source>
        <translation>启动器的输出进入了管道，因此即使失败，作业也会报告成功。</translation>
    </message>
    <message>
        <source>Set pipefail.</source>
        <translation>请设置 pipefail。</translation>
    </message>
    <message>
        <source>Give it an entry for each local rank, and stop the wrapper for a rank beyond it.</source>
        <translation>请为每个本地 rank 提供一项，并让包装脚本在 rank 超出范围时停止。</translation>
    </message>
    <message>
        <source>The runtimes of Intel and LLVM follow KMP_AFFINITY and GCC&apos;s follows OMP_PLACES, so the binding depends on the compiler.</source>
        <translation>Intel 和 LLVM 的运行时遵循 KMP_AFFINITY，GCC 的遵循 OMP_PLACES，因此绑定结果取决于编译器。</translation>
    </message>
    <message>
        <source>Set one of them.</source>
        <translation>请只设置其中一个。</translation>
    </message>
    <message>
        <source>The value holds quote characters, so the runtime warns and binds nothing.</source>
        <translation>该值含有引号字符，因此运行时会发出警告且不做绑定。</translation>
    </message>
    <message>
        <source>OMP_PLACES takes no ranges with a dash, so the runtime warns and binds nothing.</source>
        <translation>OMP_PLACES 不接受带短横线的范围，因此运行时会发出警告且不做绑定。</translation>
    </message>
    <message>
        <source>Bind the rank, and set OMP_PLACES=cores.</source>
        <translation>请绑定 rank，并设置 OMP_PLACES=cores。</translation>
    </message>
    <message>
        <source>Places outside the rank&apos;s own CPUs are dropped, and threads double up.</source>
        <translation>位于 rank 自身 CPU 之外的 place 会被丢弃，线程会挤在一起。</translation>
    </message>
    <message>
        <source>This is one place of several CPUs, in which all threads float.</source>
        <translation>这是由多个 CPU 组成的一个 place，所有线程都在其中漂移。</translation>
    </message>
    <message>
        <source>Put the count after the brace.</source>
        <translation>请将数量写在花括号之后。</translation>
    </message>
    <message>
        <source>{threads} threads share {cpus} CPUs.</source>
        <translation>{threads} 个线程共用 {cpus} 个 CPU。</translation>
    </message>
    <message>
        <source>PBS sets OMP_NUM_THREADS by itself.</source>
        <translation>PBS 会自行设置 OMP_NUM_THREADS。</translation>
    </message>
    <message>
        <source>Give the rank more CPUs, or start fewer threads.</source>
        <translation>请为该 rank 分配更多 CPU，或减少线程数。</translation>
    </message>
    <message>
        <source>MLSL takes no ranges in its list of CPUs.</source>
        <translation>MLSL 的 CPU 列表不接受范围。</translation>
    </message>
    <message>
        <source>oneCCL needs a CPU for each worker of all local ranks: {wanted}, not {count}.</source>
        <translation>oneCCL 需要为所有本地 rank 的每个工作线程各分配一个 CPU：应为 {wanted} 个，而非 {count} 个。</translation>
    </message>
    <message>
        <source>A rank&apos;s communication workers run in another package than the rank.</source>
        <translation>某个 rank 的通信工作线程与该 rank 不在同一插槽。</translation>
    </message>
    <message>
        <source>List each rank&apos;s workers in the order of the ranks.</source>
        <translation>请按 rank 顺序列出各 rank 的工作线程。</translation>
    </message>
    <message>
        <source>What this loads is not read, and is taken to change no binding, GPU or NIC.</source>
        <translation>此处加载的内容未被读取，假定它不改变绑定、GPU 或网卡。</translation>
    </message>
    <message>
        <source>Under sbatch, $0 is a copy in Slurm&apos;s spool folder, where {name} is not.</source>
        <translation>在 sbatch 下，$0 是 Slurm spool 目录中的副本，那里没有 {name}。</translation>
    </message>
    <message>
        <source>Use $SLURM_SUBMIT_DIR or a full path.</source>
        <translation>请使用 $SLURM_SUBMIT_DIR 或完整路径。</translation>
    </message>
    <message>
        <source>PBS starts a job in the home folder, where {name} is not.</source>
        <translation>PBS 在主目录中启动作业，那里没有 {name}。</translation>
    </message>
    <message>
        <source>Nothing tells which MPI this is, so it is taken to be Open MPI.</source>
        <translation>无法判断这是哪种 MPI，因此假定为 Open MPI。</translation>
    </message>
    <message>
        <source>Name the launcher in a site profile.</source>
        <translation>请在站点配置中指定启动器。</translation>
    </message>
    <message>
        <source>Every rank starts its own {name}, and with it a whole set of workers.</source>
        <translation>每个 rank 都会启动自己的 {name}，并随之启动一整组工作进程。</translation>
    </message>
    <message>
        <source>Start it once on each node, with --ntasks-per-node=1.</source>
        <translation>请用 --ntasks-per-node=1 在每个节点上只启动一次。</translation>
    </message>
    <message>
        <source>the launcher&apos;s options</source>
        <translation>启动器的选项</translation>
    </message>
    <message>
        <source>The wrapper stops here, before it starts the program.</source>
        <translation>包装脚本在启动程序之前就在此停止了。</translation>
    </message>
    <message>
        <source>which branch starts the program</source>
        <translation>由哪个分支启动程序</translation>
    </message>
    <message>
        <source>what {name} does, which was not given</source>
        <translation>未提供的 {name} 的作用</translation>
    </message>
    <message>
        <source>The quotes in {word} reach the program, since the shell does not read them again in a variable.</source>
        <translation>{word} 中的引号会原样传给程序，因为 shell 不会再次解析变量中的引号。</translation>
    </message>
    <message>
        <source>Keep the command in an array.</source>
        <translation>请将命令保存在数组中。</translation>
    </message>
    <message>
        <source>The wrapper stays between the launcher and the program, which then gets no signals.</source>
        <translation>包装脚本留在启动器与程序之间，程序因此收不到信号。</translation>
    </message>
    <message>
        <source>End it with exec.</source>
        <translation>请以 exec 结束该脚本。</translation>
    </message>
    <message>
        <source>This launcher does not set {name} for each rank, so all take the same entry.</source>
        <translation>此启动器不会为每个 rank 设置 {name}，因此所有 rank 都会取同一项。</translation>
    </message>
    <message>
        <source>It sets {name}.</source>
        <translation>它设置的是 {name}。</translation>
    </message>
    <message>
        <source>{name} is expanded once, in the batch script, so every rank gets the same value.</source>
        <translation>{name} 只在批处理脚本中展开一次，因此每个 rank 得到的值都相同。</translation>
    </message>
    <message>
        <source>Expand it in a wrapper that the launcher starts.</source>
        <translation>请在由启动器启动的包装脚本中展开它。</translation>
    </message>
    <message>
        <source>Slurm sets {name} only if the job gives that option.</source>
        <translation>只有作业给出相应选项时，Slurm 才会设置 {name}。</translation>
    </message>
    <message>
        <source>Add the directive, or give the variable a default.</source>
        <translation>请添加该指令，或为变量提供默认值。</translation>
    </message>
    <message>
        <source>These files are your own or were edited, so nothing was written: {files}. To replace them, give --force.</source>
        <translation>以下文件是您自己的或已被编辑，因此未写入任何内容：{files}。要替换它们，请使用 --force。</translation>
    </message>
    <message>
        <source>The name of the output folder is empty.</source>
        <translation>输出文件夹的名称为空。</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有该文件或文件夹</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>a file stands where a folder is needed</source>
        <translation>应为文件夹的位置是一个文件</translation>
    </message>
    <message>
        <source>the disk or the quota is full</source>
        <translation>磁盘已满或配额已用尽</translation>
    </message>
    <message>
        <source>the file system is read-only</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>Cannot read it: {reason}.</source>
        <translation>无法读取：{reason}。</translation>
    </message>
    <message>
        <source>Cannot write it: {reason}.</source>
        <translation>无法写入：{reason}。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit}.</source>
        <translation>文件大小超过上限 {limit}。</translation>
    </message>
    <message>
        <source>Cannot write it: it is not a plain file.</source>
        <translation>无法写入：它不是普通文件。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The list has more hosts than the limit of {limit}.</source>
        <translation>列表中的主机数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is neither a host name nor a range such as gpu[01-04,09].</source>
        <translation>“{text}”既不是主机名，也不是 gpu[01-04,09] 这样的范围。</translation>
    </message>
    <message>
        <source>The list of hosts is empty.</source>
        <translation>主机列表为空。</translation>
    </message>
    <message>
        <source>The JSON is broken here.</source>
        <translation>JSON 在此处有误。</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>JSON 中含有过大的数字。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {limit}.</source>
        <translation>该行长度超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>文件夹中没有文件。</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be one of {known}.</source>
        <translation>“{key}”的值必须是 {known} 之一。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>引号未闭合。</translation>
    </message>
    <message>
        <source>The template uses &quot;{name}&quot;, which has no value.</source>
        <translation>模板使用了“{name}”，但它没有值。</translation>
    </message>
    <message>
        <source>The template is broken ({reason}).</source>
        <translation>模板有误（{reason}）。</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; is missing.</source>
        <translation>缺少键“{key}”。</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be {expected}.</source>
        <translation>“{key}”的值必须是{expected}。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>非负数</translation>
    </message>
    <message>
        <source>a whole number from {lowest} to {highest}</source>
        <translation>从 {lowest} 到 {highest} 的整数</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>一个表</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>方括号括起的列表</translation>
    </message>
    <message>
        <source>A key is nested deeper than the limit of {limit} levels.</source>
        <translation>某个键的嵌套深度超过 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>This is not valid TOML ({reason}).</source>
        <translation>这不是有效的 TOML（{reason}）。</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; is not known here; the keys are {known}.</source>
        <translation>此处无法识别键“{key}”；可用的键有 {known}。</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; is given twice.</source>
        <translation>键“{key}”出现了两次。</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer ClusterTune; this one reads up to format {newest}.</source>
        <translation>文件的格式版本为 {format}，需要更新的 ClusterTune；当前版本最高支持格式 {newest}。</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be a number above 0.</source>
        <translation>“{key}”的值必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a size with its unit, such as &quot;40G&quot;</source>
        <translation>带单位的大小（如 &quot;40G&quot;）</translation>
    </message>
    <message>
        <source>a speed in Gbit/s, such as &quot;200G&quot;</source>
        <translation>以 Gbit/s 计的速率（如 &quot;200G&quot;）</translation>
    </message>
    <message>
        <source>a list of rows with {width} numbers each</source>
        <translation>每行 {width} 个数字的行列表</translation>
    </message>
    <message>
        <source>&quot;{id}&quot; is not a PCI id such as &quot;10de:20b0&quot;.</source>
        <translation>“{id}”不是 PCI ID（如 &quot;10de:20b0&quot;）。</translation>
    </message>
    <message>
        <source>A device needs at least one PCI id in &quot;ids&quot;.</source>
        <translation>设备的“ids”中至少需要一个 PCI ID。</translation>
    </message>
    <message>
        <source>A pair names a GPU that the node does not have.</source>
        <translation>某个配对指定了节点没有的 GPU。</translation>
    </message>
    <message>
        <source>The model &quot;{name}&quot; is not known; the models are {known}.</source>
        <translation>未知型号“{name}”；已知型号有 {known}。</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be between 1e-6 and 1e6.</source>
        <translation>“{key}”的值必须介于 1e-6 和 1e6 之间。</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be a PCIe generation and a width, such as &quot;4 x16&quot;.</source>
        <translation>“{key}”的值必须是 PCIe 代数和宽度，如 &quot;4 x16&quot;。</translation>
    </message>
    <message>
        <source>A scheduler&apos;s directive cannot hold &quot;{value}&quot;.</source>
        <translation>调度器指令中不能含有“{value}”。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one line of options.</source>
        <translation>“{value}”不是单行选项。</translation>
    </message>
    <message>
        <source>a time such as 30m, 2h or 1:30:00</source>
        <translation>时间（如 30m、2h 或 1:30:00）</translation>
    </message>
    <message>
        <source>a list of CPUs such as 0,8,16-17</source>
        <translation>一个 CPU 列表（如 0,8,16-17）</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>GB/s each</source>
        <translation>每环 GB/s</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>The library&apos;s nominal figure</source>
        <translation>库的标称值</translation>
    </message>
    <message>
        <source>The library&apos;s choice</source>
        <translation>库的选择</translation>
    </message>
    <message>
        <source>Best found at one speed</source>
        <translation>找到的最优解（统一速率）</translation>
    </message>
    <message>
        <source>Best possible, each at its own speed</source>
        <translation>理论最优解（各自速率）</translation>
    </message>
    <message>
        <source>Best found, each at its own speed</source>
        <translation>找到的最优解（各自速率）</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>The bound proves that no rings carry more.</source>
        <translation>该上界证明不存在带宽更高的环。</translation>
    </message>
    <message>
        <source>The search stopped short of a proof, so better rings may exist below the bound.</source>
        <translation>搜索在得出证明前已停止，因此上界以下可能还有更好的环。</translation>
    </message>
    <message>
        <source>Any gain is one in the library&apos;s model of the links, and has not been measured.</source>
        <translation>任何增益都只是库的链路模型中的结果，未经实测。</translation>
    </message>
    <message>
        <source>RCCL chooses as if its rings carried {claimed} GB/s, but no rings fit more than {bound} GB/s on these links.</source>
        <translation>RCCL 按环带宽为 {claimed} GB/s 做选择，但这些链路上任何环都不超过 {bound} GB/s。</translation>
    </message>
    <message>
        <source>In the model, other rings carry {ours} GB/s where the library&apos;s own carry {theirs}.</source>
        <translation>在模型中，另一组环可达 {ours} GB/s，而库自己的环为 {theirs}。</translation>
    </message>
    <message>
        <source>Export them as a graph file, set NCCL_GRAPH_FILE, and measure both.</source>
        <translation>请将其导出为图文件，设置 NCCL_GRAPH_FILE，并对两者都进行实测。</translation>
    </message>
    <message>
        <source>{variable} leaves it out.</source>
        <translation>{variable} 将其排除在外。</translation>
    </message>
    <message>
        <source>It needs GPU links between the GPUs, and these channels go by {type}.</source>
        <translation>它要求 GPU 之间有 GPU 链路，而这些通道经由 {type}。</translation>
    </message>
    <message>
        <source>It needs {limit} or better to the network, and these channels go by {type}.</source>
        <translation>它要求到网络的路径为 {limit} 或更好，而这些通道经由 {type}。</translation>
    </message>
    <message>
        <source>It is chosen at every size.</source>
        <translation>所有消息大小下都会选用它。</translation>
    </message>
    <message>
        <source>Below {size} it is {method}.</source>
        <translation>小于 {size} 时为 {method}。</translation>
    </message>
    <message>
        <source>From {size} on it is {method}.</source>
        <translation>从 {size} 起为 {method}。</translation>
    </message>
    <message>
        <source>C2C</source>
        <translation>C2C</translation>
    </message>
    <message>
        <source>The CPU link</source>
        <translation>CPU 链路</translation>
    </message>
    <message>
        <source>PCI</source>
        <translation>PCI</translation>
    </message>
    <message>
        <source>The tuning table rules it out at this size.</source>
        <translation>调优表在此大小下将其排除。</translation>
    </message>
    <message>
        <source>{collective} of {size}</source>
        <translation>{size} 的 {collective}</translation>
    </message>
    <message>
        <source>No algorithm is left for {subject}.</source>
        <translation>{subject} 没有可用的算法。</translation>
    </message>
    <message>
        <source>The runner-up, {method}, takes {percent}% longer in the model.</source>
        <translation>次优的 {method} 在模型中多耗时 {percent}%。</translation>
    </message>
    <message>
        <source>{subject} runs as {method}; channels: {count}.</source>
        <translation>{subject} 以 {method} 运行；通道数：{count}。</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Model µs</source>
        <translation>模型 µs</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Off. {why}</source>
        <translation>已关闭。{why}</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>Cheapest, but overruled</source>
        <translation>开销最低，但被否决</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>次优</translation>
    </message>
    <message>
        <source>The port into {device}</source>
        <translation>进入 {device} 的端口</translation>
    </message>
    <message>
        <source>The port out of {device}</source>
        <translation>离开 {device} 的端口</translation>
    </message>
    <message>
        <source>{link} from {from} to {to}</source>
        <translation>{link}（{from} 到 {to}）</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Full, %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>The speed is nominal: RCCL divides the busiest GPU&apos;s links among the channels, whatever fits.</source>
        <translation>该速率为标称值：RCCL 将最繁忙 GPU 的链路均分给各通道，不论是否容纳得下。</translation>
    </message>
    <message>
        <source>It uses no link.</source>
        <translation>它不使用任何链路。</translation>
    </message>
    <message>
        <source>{link} with {load} of {capacity} GB/s, one of {count} such links</source>
        <translation>{link}，负载 {load}/{capacity} GB/s，此类链路共 {count} 条</translation>
    </message>
    <message>
        <source>{link} with {load} of {capacity} GB/s</source>
        <translation>{link}，负载 {load}/{capacity} GB/s</translation>
    </message>
    <message>
        <source>Full: {link}.</source>
        <translation>已满载：{link}。</translation>
    </message>
    <message>
        <source>No link is full; the library&apos;s speeds, counts or steps ran out first. Fullest: {link}.</source>
        <translation>没有链路满载；库的速率档位、数量或搜索步数先用尽了。负载最高：{link}。</translation>
    </message>
    <message>
        <source>These rings fit only jobs that see all of the node&apos;s GPUs and ports under these numbers; with any other, the library fails at start-up.</source>
        <translation>这些环只适用于能以这些编号看到节点全部 GPU 和端口的作业；用于其他作业时，库会在启动时失败。</translation>
    </message>
    <message>
        <source>They enter and leave by different NICs, which isolated rails do not allow; with --env NCCL_CROSS_NIC=0 they keep to one.</source>
        <translation>它们经不同的网卡进出，而相互隔离的轨道（rail）不允许这样；使用 --env NCCL_CROSS_NIC=0 可使其只用一块。</translation>
    </message>
    <message>
        <source>They replace RCCL&apos;s preset, and with it its tuning table.</source>
        <translation>它们会取代 RCCL 的预设及其调优表。</translation>
    </message>
    <message>
        <source>Only RCCL reads NCCL_RINGS; NCCL needs the graph file.</source>
        <translation>只有 RCCL 读取 NCCL_RINGS；NCCL 需要图文件。</translation>
    </message>
    <message>
        <source>The name ends in none of {endings}, so give one of these with --format: {known}.</source>
        <translation>名称不以 {endings} 中的任何一个结尾，请用 --format 指定以下之一：{known}。</translation>
    </message>
    <message>
        <source>A single rank has no rings.</source>
        <translation>单个 rank 没有环。</translation>
    </message>
    <message>
        <source>NCCL splits this host, and one file cannot hold the rings of each part. Give --env NCCL_NET_DISABLE_INTRA=1 to keep it whole.</source>
        <translation>NCCL 会拆分此主机，而一个文件无法容纳各部分的环。指定 --env NCCL_NET_DISABLE_INTRA=1 可避免拆分。</translation>
    </message>
    <message>
        <source>The tuner file is for this number of nodes and ranks; on any other job the example plugin answers one channel. Loading that plugin also changes three constants of NCCL&apos;s model.</source>
        <translation>tuner 文件只适用于当前的节点数和 rank 数；对其他作业，示例插件只返回一个通道。加载该插件还会改变 NCCL 模型中的三个常数。</translation>
    </message>
    <message>
        <source>This is not a graph file, which starts with &lt;graphs version=&quot;1&quot;&gt;.</source>
        <translation>这不是图文件，图文件以 &lt;graphs version=&quot;1&quot;&gt; 开头。</translation>
    </message>
    <message>
        <source>The file has no graph with a channel, so the library searches as usual.</source>
        <translation>文件中没有含通道的图，因此库会照常搜索。</translation>
    </message>
    <message>
        <source>&lt;{element}&gt; lacks the attribute {name}.</source>
        <translation>&lt;{element}&gt; 缺少属性 {name}。</translation>
    </message>
    <message>
        <source>a route type such as LOC, NVL, PIX, PXB, PHB or SYS</source>
        <translation>路径类型（如 LOC、NVL、PIX、PXB、PHB 或 SYS）</translation>
    </message>
    <message>
        <source>Write a file for this job with --format graph, or unset NCCL_GRAPH_FILE.</source>
        <translation>请用 --format graph 为此作业生成文件，或取消设置 NCCL_GRAPH_FILE。</translation>
    </message>
    <message>
        <source>A rank stands for one GPU of the whole job, so other nodes fail on it. Remove the rank attributes.</source>
        <translation>一个 rank 代表整个作业中的某一个 GPU，因此其他节点会在此失败。请删除 rank 属性。</translation>
    </message>
    <message>
        <source>It names GPU {number}, which is not in this job, so the library fails at start-up.</source>
        <translation>它指定了不属于此作业的 GPU {number}，因此库会在启动时失败。</translation>
    </message>
    <message>
        <source>This channel does not hold each of the {count} GPUs once.</source>
        <translation>此通道没有恰好包含 {count} 个 GPU 各一次。</translation>
    </message>
    <message>
        <source>It names net {number}, which this job lacks.</source>
        <translation>它指定了此作业没有的 net {number}。</translation>
    </message>
    <message>
        <source>Between nodes a channel needs a net at both ends.</source>
        <translation>跨节点时，通道两端都需要 net。</translation>
    </message>
    <message>
        <source>It has {found} channels, but nchannels says {count}.</source>
        <translation>它有 {found} 个通道，但 nchannels 为 {count}。</translation>
    </message>
    <message>
        <source>It needs an NVSwitch.</source>
        <translation>它需要 NVSwitch。</translation>
    </message>
    <message>
        <source>The {graph} asks more of these links than they carry: {links}.</source>
        <translation>{graph} 对以下链路的需求超出其带宽：{links}。</translation>
    </message>
    <message>
        <source>The library believes the file, so it will choose by a bandwidth that it does not get.</source>
        <translation>库会采信该文件，因此会按实际达不到的带宽做选择。</translation>
    </message>
    <message>
        <source>Under NCCL_CROSS_NIC=0 the library passes over a graph with crossnic=&quot;1&quot;.</source>
        <translation>在 NCCL_CROSS_NIC=0 下，库会跳过 crossnic=&quot;1&quot; 的图。</translation>
    </message>
    <message>
        <source>The library&apos;s own parser takes neither tabs nor an XML declaration.</source>
        <translation>库自带的解析器既不接受制表符，也不接受 XML 声明。</translation>
    </message>
    <message>
        <source>It needs one GPU in each node, Pascal or newer.</source>
        <translation>它要求每个节点一个 GPU，且为 Pascal 或更新架构。</translation>
    </message>
    <message>
        <source>It needs a CollNet port for each GPU.</source>
        <translation>它要求每个 GPU 都有一个 CollNet 端口。</translation>
    </message>
    <message>
        <source>It needs NCCL_COLLNET_ENABLE=1 and a network that reduces, such as SHARP.</source>
        <translation>它需要 NCCL_COLLNET_ENABLE=1 以及支持归约的网络，如 SHARP。</translation>
    </message>
    <message>
        <source>It needs {count} nodes or more.</source>
        <translation>它至少需要 {count} 个节点。</translation>
    </message>
    <message>
        <source>None of its channels fits the ports that have CollNet.</source>
        <translation>它的通道都不适合支持 CollNet 的端口。</translation>
    </message>
    <message>
        <source>A chain starts at a GPU that has no CollNet port.</source>
        <translation>有一条链起始于没有 CollNet 端口的 GPU。</translation>
    </message>
    <message>
        <source>It needs an NVSwitch, and Hopper or newer.</source>
        <translation>它需要 NVSwitch，以及 Hopper 或更新架构。</translation>
    </message>
    <message>
        <source>Fewer than two of its channels fit.</source>
        <translation>它能容纳的通道少于两个。</translation>
    </message>
    <message>
        <source>Across nodes it needs CollNet.</source>
        <translation>跨节点时它需要 CollNet。</translation>
    </message>
    <message>
        <source>It needs GPUs of one generation, Volta or newer.</source>
        <translation>它需要同一代的 GPU，且为 Volta 或更新架构。</translation>
    </message>
    <message>
        <source>It is never chosen with more than 8 GPUs in a node.</source>
        <translation>节点内 GPU 多于 8 个时，它不会被选用。</translation>
    </message>
    <message>
        <source>only RCCL reads it.</source>
        <translation>只有 RCCL 读取它。</translation>
    </message>
    <message>
        <source>AUTO, ALL or MAX:count</source>
        <translation>下列之一：AUTO、ALL 或 MAX:count</translation>
    </message>
    <message>
        <source>NCCL takes each host for {count} nodes, because some of its GPUs reach each other better through the network than inside the host.</source>
        <translation>NCCL 将每台主机视为 {count} 个节点，因为其中一些 GPU 经网络互访比在主机内部更快。</translation>
    </message>
    <message>
        <source>On isolated rails, NCCL_NET_DISABLE_INTRA=1 keeps the host whole.</source>
        <translation>轨道（rail）相互隔离时，NCCL_NET_DISABLE_INTRA=1 可避免拆分主机。</translation>
    </message>
    <message>
        <source>{library} finds no {graph} that fits the links, and falls back to a single channel for both rings and trees.</source>
        <translation>{library} 找不到适合这些链路的 {graph}，因此环和树都回退到单个通道。</translation>
    </message>
    <message>
        <source>Look for a very slow link in the routes, or give the library the rings of --best in NCCL_GRAPH_FILE.</source>
        <translation>请检查路径中是否有很慢的链路，或通过 NCCL_GRAPH_FILE 向库提供 --best 得到的环。</translation>
    </message>
    <message>
        <source>{rings} rings fit the links, but only {trees} trees, and the library keeps the lower count for both.</source>
        <translation>链路可容纳 {rings} 个环，但只能容纳 {trees} 棵树，而库对两者都采用较小的数量。</translation>
    </message>
    <message>
        <source>Rings enter and leave a node by different NICs. With an odd number of nodes or channels, unlike nodes or a NIC down, traffic then crosses rails.</source>
        <translation>环经不同的网卡进出节点。当节点数或通道数为奇数、节点不一致或有网卡断开时，流量会跨轨道（rail）。</translation>
    </message>
    <message>
        <source>On isolated rails, set NCCL_CROSS_NIC=0; --env NCCL_CROSS_NIC=0 shows what it costs.</source>
        <translation>轨道相互隔离时，请设置 NCCL_CROSS_NIC=0；--env NCCL_CROSS_NIC=0 可显示其代价。</translation>
    </message>
    <message>
        <source>Some rings reach the network from {devices} without GPUDirect, which those have to another NIC.</source>
        <translation>部分环从 {devices} 接入网络时未使用 GPUDirect，而它们到另一块网卡是有 GPUDirect 的。</translation>
    </message>
    <message>
        <source>--best shows whether other rings carry more.</source>
        <translation>--best 可显示是否有带宽更高的环。</translation>
    </message>
    <message>
        <source>NCCL_ALGO and NCCL_PROTO leave no algorithm for {collectives}, so calling one fails.</source>
        <translation>NCCL_ALGO 和 NCCL_PROTO 使 {collectives} 没有可用算法，因此调用会失败。</translation>
    </message>
    <message>
        <source>Name the collective that the list is for, as in NCCL_ALGO=allreduce:tree.</source>
        <translation>请指明该列表针对的集合通信，如 NCCL_ALGO=allreduce:tree。</translation>
    </message>
    <message>
        <source>NCCL_ALGO and NCCL_PROTO leave no algorithm for {collective} below 64 bytes, so such a call fails.</source>
        <translation>NCCL_ALGO 和 NCCL_PROTO 使小于 64 字节的 {collective} 没有可用算法，因此此类调用会失败。</translation>
    </message>
    <message>
        <source>Allow another protocol as well.</source>
        <translation>请再允许一种协议。</translation>
    </message>
    <message>
        <source>The file does not name the CPU, so the links between NUMA nodes are taken to set no limit.</source>
        <translation>文件未写明 CPU 型号，因此假定 NUMA 节点之间的链路不构成限制。</translation>
    </message>
    <message>
        <source>The file lists no network port that is up, so there is no table of collectives across nodes.</source>
        <translation>文件未列出已连通的网络端口，因此没有跨节点的集合通信表。</translation>
    </message>
    <message>
        <source>Use --nodes 1, or a file that has the NICs.</source>
        <translation>请使用 --nodes 1，或包含网卡的文件。</translation>
    </message>
    <message>
        <source>The speed of {ports} is not known, so there is no table of collectives across nodes.</source>
        <translation>{ports} 的速率未知，因此没有跨节点的集合通信表。</translation>
    </message>
    <message>
        <source>Give it with --nic-speed, such as 200G.</source>
        <translation>请用 --nic-speed 指定，如 200G。</translation>
    </message>
    <message>
        <source>These variables do not enter the prediction: {names}.</source>
        <translation>以下变量不参与预测：{names}。</translation>
    </message>
    <message>
        <source>{name} is ignored: {why}</source>
        <translation>{name} 被忽略：{why}</translation>
    </message>
    <message>
        <source>The file lists no GPU, so there is no table of GPU collectives.</source>
        <translation>文件未列出 GPU，因此没有 GPU 集合通信表。</translation>
    </message>
    <message>
        <source>These GPUs use oneCCL, which is not modelled, so there is no table of collectives.</source>
        <translation>这些 GPU 使用尚未建模的 oneCCL，因此没有集合通信表。</translation>
    </message>
    <message>
        <source>{library} does not run on these GPUs, so there is no table of collectives.</source>
        <translation>{library} 不能在这些 GPU 上运行，因此没有集合通信表。</translation>
    </message>
    <message>
        <source>Leave --library out, and it follows from the GPUs.</source>
        <translation>省略 --library 即可根据 GPU 自动选择。</translation>
    </message>
    <message>
        <source>The model of GPUs {numbers} is not known, so there is no table of collectives.</source>
        <translation>GPU {numbers} 的型号未知，因此没有集合通信表。</translation>
    </message>
    <message>
        <source>Name it with --gpu-model, such as a100 or h100.</source>
        <translation>请用 --gpu-model 指定，如 a100 或 h100。</translation>
    </message>
    <message>
        <source>The prediction is the same without any one of these variables: {names}.</source>
        <translation>去掉以下任一变量，预测结果都不变：{names}。</translation>
    </message>
    <message>
        <source>This is a prediction for {library}, not for version {version}, whose channels and choices may differ.</source>
        <translation>这是针对 {library} 的预测，而非版本 {version}，后者的通道和选择可能不同。</translation>
    </message>
    <message>
        <source>Compare with the log of a run under NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=GRAPH,TUNING.</source>
        <translation>请与 NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=GRAPH,TUNING 下的运行日志比较。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a setting such as NCCL_ALGO=Ring.</source>
        <translation>“{text}”不是 NCCL_ALGO=Ring 这样的设置。</translation>
    </message>
    <message>
        <source>With {cause}, RCCL loses its preset for {preset}, and with it that preset&apos;s rings and tuning. It plans with {now} GB/s and {channels} channels, against {before} GB/s and {channelsBefore}.</source>
        <translation>受“{cause}”影响，RCCL 不再使用针对 {preset} 的预设，也随之失去该预设的环和调优。它按 {now} GB/s 和 {channels} 个通道规划，原先为 {before} GB/s 和 {channelsBefore} 个。</translation>
    </message>
    <message>
        <source>With PXN on up to 16 nodes, RCCL sends a small AllGather straight to every rank.</source>
        <translation>启用 PXN 且不超过 16 个节点时，RCCL 会将小消息的 AllGather 直接发给每个 rank。</translation>
    </message>
    <message>
        <source>Tuning table {number} sets the protocol by the size, whatever the times.</source>
        <translation>调优表 {number} 按消息大小决定协议，不考虑耗时。</translation>
    </message>
    <message>
        <source>The preset switches from Tree LL to Ring Simple at a fixed size.</source>
        <translation>该预设在固定大小处从 Tree LL 切换到 Ring Simple。</translation>
    </message>
    <message>
        <source>RCCL_OVERRIDE_ALGO and RCCL_OVERRIDE_PROTO replace the choice.</source>
        <translation>RCCL_OVERRIDE_ALGO 和 RCCL_OVERRIDE_PROTO 会覆盖该选择。</translation>
    </message>
    <message>
        <source>RCCL does not use it on a single node of these GPUs.</source>
        <translation>在这些 GPU 的单个节点上，RCCL 不使用它。</translation>
    </message>
    <message>
        <source>RCCL does not use it on these GPUs.</source>
        <translation>在这些 GPU 上，RCCL 不使用它。</translation>
    </message>
    <message>
        <source>Tuning table {number} gives it no bandwidth.</source>
        <translation>调优表 {number} 没有给它带宽。</translation>
    </message>
    <message>
        <source>Only some presets turn it on, or RCCL_LL128_FORCE_ENABLE=1.</source>
        <translation>只有部分预设或 RCCL_LL128_FORCE_ENABLE=1 才会启用它。</translation>
    </message>
    <message>
        <source>It is chosen only where xGMI joins all GPUs of a node.</source>
        <translation>只有节点内所有 GPU 都由 xGMI 互连时才会选用它。</translation>
    </message>
    <message>
        <source>NCCL_RINGS names {what} {number}, which the job lacks.</source>
        <translation>NCCL_RINGS 指定了作业中没有的 {what} {number}。</translation>
    </message>
    <message>
        <source>the net</source>
        <translation>net</translation>
    </message>
    <message>
        <source>the GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Ring {number} of NCCL_RINGS does not hold each of the {count} GPUs once, so RCCL would drop it.</source>
        <translation>NCCL_RINGS 的环 {number} 没有恰好包含 {count} 个 GPU 各一次，因此 RCCL 会丢弃它。</translation>
    </message>
    <message>
        <source>{asked} is more than RCCL allows here, so the job has {count} channels.</source>
        <translation>{asked} 超出了 RCCL 在此允许的范围，因此作业有 {count} 个通道。</translation>
    </message>
    <message>
        <source>The most that works is {limit}.</source>
        <translation>有效的最大值为 {limit}。</translation>
    </message>
    <message>
        <source>with this CPU, RCCL plans its routes with the level PXB whatever is set.</source>
        <translation>使用此 CPU 时，无论如何设置，RCCL 都按 PXB 级别规划路径。</translation>
    </message>
    <message>
        <source>it leaves LL128 out, but RCCL uses LL128 all the same.</source>
        <translation>它排除了 LL128，但 RCCL 仍会使用 LL128。</translation>
    </message>
    <message>
        <source>RCCL_OVERRIDE_PROTO does force a protocol.</source>
        <translation>RCCL_OVERRIDE_PROTO 才能强制指定协议。</translation>
    </message>
    <message>
        <source>None of RCCL&apos;s presets applies, so it searches for rings, uses tuning table 0 and has {count} channels.</source>
        <translation>RCCL 的预设均不适用，因此它会自行搜索环，使用调优表 0，并有 {count} 个通道。</translation>
    </message>
    <message>
        <source>NCCL_MIN_NCHANNELS raises that up to {limit}; measure whether it helps.</source>
        <translation>NCCL_MIN_NCHANNELS 可将其提高到最多 {limit}；请实测是否有帮助。</translation>
    </message>
    <message>
        <source>By their addresses, the GPUs and NICs are those of a Hyper-V guest, where RCCL takes each pair for neighbours. Under another hypervisor it does not.</source>
        <translation>从地址看，这些 GPU 和网卡属于 Hyper-V 虚拟机，RCCL 会将其中每一对视为相邻。在其他虚拟机监控程序下则不会。</translation>
    </message>
    <message>
        <source>up to 128 rings such as &quot;N0 0 1 2 3 N1|N1 3 2 1 0 N0&quot;, with a net at both ends or at none</source>
        <translation>最多 128 个环（如 &quot;N0 0 1 2 3 N1|N1 3 2 1 0 N0&quot;），且两端都有 net 或都没有</translation>
    </message>
    <message>
        <source>one of {known}</source>
        <translation>下列之一：{known}</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Model bus GB/s</source>
        <translation>模型总线 GB/s</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Model bus GB/s at the top</source>
        <translation>上限处模型总线 GB/s</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>GB/s inside</source>
        <translation>节点内 GB/s</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>GB/s to the net</source>
        <translation>到网络 GB/s</translation>
    </message>
    <message>
        <source>Latency, µs</source>
        <translation>延迟（µs）</translation>
    </message>
    <message>
        <source>Bandwidth, GB/s</source>
        <translation>带宽（GB/s）</translation>
    </message>
    <message>
        <source>From the library&apos;s own search.</source>
        <translation>来自库自身的搜索。</translation>
    </message>
    <message>
        <source>From NCCL_RINGS.</source>
        <translation>来自 NCCL_RINGS。</translation>
    </message>
    <message>
        <source>From RCCL&apos;s preset for {preset}, with tuning table {table}. The rings shown are ours, not its hand-written ones.</source>
        <translation>来自 RCCL 针对 {preset} 的预设，使用调优表 {table}。所示的环由本程序生成，并非其手写的环。</translation>
    </message>
    <message>
        <source>A single rank has nobody to exchange data with. Raise the node count to see collectives.</source>
        <translation>单个 rank 没有可交换数据的对象。请增加节点数以查看集合通信。</translation>
    </message>
    <message>
        <source>The settings leave no algorithm for {collective}.</source>
        <translation>当前设置使 {collective} 没有可用算法。</translation>
    </message>
    <message>
        <source>These are the choices of {library}. Its times were fitted to move its switch points, so they are neither measurements nor what to expect.</source>
        <translation>这些是 {library} 的选择。其耗时是为调整切换点而拟合的，因此既不是实测值，也不是预期值。</translation>
    </message>
    <message>
        <source>These are predictions from the cost model of {library}, not measurements. The library uses the times to rank its choices; real ones differ.</source>
        <translation>这些是 {library} 开销模型的预测，而非实测。库用这些耗时为候选方案排序；实际耗时会有所不同。</translation>
    </message>
    <message>
        <source>{name} is &quot;{value}&quot;, but must be {expected}.</source>
        <translation>{name} 为“{value}”，但必须是{expected}。</translation>
    </message>
    <message>
        <source>a whole number of {lowest} or more</source>
        <translation>不小于 {lowest} 的整数</translation>
    </message>
    <message>
        <source>lists between semicolons, each but the first after one of {collectives} and a colon</source>
        <translation>以分号分隔的多个列表，除第一个外，每个都以 {collectives} 之一加冒号开头</translation>
    </message>
    <message>
        <source>a list of {known}</source>
        <translation>由 {known} 组成的列表</translation>
    </message>
    <message>
        <source>The calibration has no run on this fabric, so only its constants for the GPUs are used.</source>
        <translation>校准中没有此互连网络上的运行，因此只使用其中的 GPU 常数。</translation>
    </message>
    <message>
        <source>Calibrate on a log of such a job.</source>
        <translation>请用此类作业的日志进行校准。</translation>
    </message>
    <message>
        <source>The calibration is for {theirs} GPUs and these are {ours}, so it is not used.</source>
        <translation>该校准针对 {theirs} GPU，而这里是 {ours}，因此不予使用。</translation>
    </message>
    <message>
        <source>{name} GPUs</source>
        <translation>{name} GPU</translation>
    </message>
    <message>
        <source>sockets in place of RDMA</source>
        <translation>以套接字代替 RDMA</translation>
    </message>
    <message>
        <source>{fabric} at {speed} Gbit/s</source>
        <translation>{speed} Gbit/s 的 {fabric}</translation>
    </message>
    <message>
        <source>a network without GPUDirect</source>
        <translation>没有 GPUDirect 的网络</translation>
    </message>
    <message>
        <source>several nodes without GPU links</source>
        <translation>没有 GPU 链路的多个节点</translation>
    </message>
    <message>
        <source>more than {count} nodes</source>
        <translation>超过 {count} 个节点</translation>
    </message>
    <message>
        <source>The forecast was fitted to no run with {what}, so it is an extrapolation and its range is widened.</source>
        <translation>拟合预估所用的运行不包含以下情形：{what}。因此结果属于外推，范围已相应放宽。</translation>
    </message>
    <message>
        <source>&quot;calibrate&quot; fits it to a log of your own.</source>
        <translation>“calibrate”可用你自己的日志进行拟合。</translation>
    </message>
    <message>
        <source>Bus GB/s</source>
        <translation>总线 GB/s</translation>
    </message>
    <message>
        <source>It holds no results of nccl-tests or rccl-tests, and no lines of NCCL_DEBUG=INFO.</source>
        <translation>其中没有 nccl-tests 或 rccl-tests 的结果，也没有 NCCL_DEBUG=INFO 的输出行。</translation>
    </message>
    <message>
        <source>This row of results is broken, so it and any like it are left out.</source>
        <translation>这一行结果已损坏，因此它和类似的行均被排除。</translation>
    </message>
    <message>
        <source>The test found wrong values in the result of the collective.</source>
        <translation>测试在集合通信的结果中发现了错误的值。</translation>
    </message>
    <message>
        <source>Mend that before you look at the speed.</source>
        <translation>请先修复此问题，再关注速度。</translation>
    </message>
    <message>
        <source>The log has more message sizes than the limit of {limit}.</source>
        <translation>日志中消息大小的种数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The log has more different tests than the limit of {limit}.</source>
        <translation>日志中不同测试的数量超过上限 {limit}。</translation>
    </message>
    <message>
        <source>A tuner file needs logs of one collective at the same sizes under two or more values of NCCL_ALGO or NCCL_PROTO. Name the files like ring-ll128.log, or run with NCCL_DEBUG=INFO.</source>
        <translation>生成 tuner 文件需要同一种集合通信在相同消息大小、至少两种 NCCL_ALGO 或 NCCL_PROTO 取值下的日志。请将文件命名为 ring-ll128.log 这样的形式，或在 NCCL_DEBUG=INFO 下运行。</translation>
    </message>
    <message>
        <source>The file is checked for {build} with {ranks} ranks on a node count of {nodes}.</source>
        <translation>按 {build}、{ranks} 个 rank、{nodes} 个节点检查该文件。</translation>
    </message>
    <message>
        <source>Say otherwise with --nodes, --ranks and --build.</source>
        <translation>可用 --nodes、--ranks 和 --build 另行指定。</translation>
    </message>
    <message>
        <source>With N = 0 HPL computes nothing, and reports that it passed.</source>
        <translation>N = 0 时 HPL 不做任何计算，却会报告通过。</translation>
    </message>
    <message>
        <source>Check the count on the line above.</source>
        <translation>请检查上一行的个数。</translation>
    </message>
    <message>
        <source>With this threshold HPL does not check its answer.</source>
        <translation>使用此阈值时，HPL 不会校验结果。</translation>
    </message>
    <message>
        <source>Write 16.0.</source>
        <translation>请写 16.0。</translation>
    </message>
    <message>
        <source>HPL runs every combination of the lists: {count} runs.</source>
        <translation>HPL 会运行各列表的所有组合：共 {count} 次。</translation>
    </message>
    <message>
        <source>For {ranks} ranks, use the grid {grid}.</source>
        <translation>{ranks} 个 rank 请使用网格 {grid}。</translation>
    </message>
    <message>
        <source>{build} takes one rank for each GPU, but a node has {ranks} ranks and {gpus} GPUs.</source>
        <translation>{build} 要求每个 GPU 一个 rank，但每个节点有 {ranks} 个 rank 和 {gpus} 个 GPU。</translation>
    </message>
    <message>
        <source>A node has {ranks} ranks on {cores} physical cores, and HPL gains nothing from hardware threads.</source>
        <translation>每个节点在 {cores} 个物理核心上运行 {ranks} 个 rank，而硬件线程对 HPL 没有帮助。</translation>
    </message>
    <message>
        <source>The grid {grid} needs {count} ranks, but the job has {ranks}.</source>
        <translation>网格 {grid} 需要 {count} 个 rank，但作业有 {ranks} 个。</translation>
    </message>
    <message>
        <source>The grid {grid} leaves {count} of the {ranks} ranks idle.</source>
        <translation>网格 {grid} 使 {ranks} 个 rank 中的 {count} 个空闲。</translation>
    </message>
    <message>
        <source>The grid {grid} communicates more than a squarer one.</source>
        <translation>网格 {grid} 的通信量大于更接近方形的网格。</translation>
    </message>
    <message>
        <source>The memory size is not known, so N is not checked against it.</source>
        <translation>内存大小未知，因此未据此检查 N。</translation>
    </message>
    <message>
        <source>Give it with --memory or --gpu-memory.</source>
        <translation>请用 --memory 或 --gpu-memory 指定。</translation>
    </message>
    <message>
        <source>With every rank in the grid, N can be about {n}.</source>
        <translation>若所有 rank 都在网格中，N 可取约 {n}。</translation>
    </message>
    <message>
        <source>With N = {n} the fullest GPU holds {needed} of the matrix, but it has {size}.</source>
        <translation>N = {n} 时，占用最多的 GPU 要存放 {needed} 的矩阵，但它只有 {size}。</translation>
    </message>
    <message>
        <source>With N = {n} the first node needs {needed} for matrix and buffers, but it has {size}.</source>
        <translation>N = {n} 时，第一个节点的矩阵和缓冲区需要 {needed}，但它只有 {size}。</translation>
    </message>
    <message>
        <source>The matrix fills {percent}% of the memory, which makes a smoke test and not a benchmark.</source>
        <translation>矩阵只占内存的 {percent}%，只能算冒烟测试，而非基准测试。</translation>
    </message>
    <message>
        <source>NBMIN {nbmin} is above NB {nb}, so panels are not factored recursively at all.</source>
        <translation>NBMIN {nbmin} 大于 NB {nb}，因此 panel 完全不会递归分解。</translation>
    </message>
    <message>
        <source>Write {value}.</source>
        <translation>请写 {value}。</translation>
    </message>
    <message>
        <source>NB {nb} is far from the {usual} that is usual here.</source>
        <translation>NB {nb} 与此处常用的 {usual} 相差很大。</translation>
    </message>
    <message>
        <source>N = {n} is not a multiple of NB {nb}.</source>
        <translation>N = {n} 不是 NB {nb} 的倍数。</translation>
    </message>
    <message>
        <source>{build} works only with {name} = {value}.</source>
        <translation>{build} 仅在 {name} = {value} 时可用。</translation>
    </message>
    <message>
        <source>HPL reads this long line as two, which shifts all later ones.</source>
        <translation>此行过长，HPL 会将其读成两行，导致后续各行错位。</translation>
    </message>
    <message>
        <source>Shorten it to 252 characters.</source>
        <translation>请缩短到 252 个字符。</translation>
    </message>
    <message>
        <source>HPL reads by position and allows no empty or comment lines, so this one shifts all later ones.</source>
        <translation>HPL 按位置读取，不允许空行或注释行，因此此行会导致后续各行错位。</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>请将其删除。</translation>
    </message>
    <message>
        <source>The file has {count} lines, but HPL reads 31, by position.</source>
        <translation>文件有 {count} 行，但 HPL 按位置读取 31 行。</translation>
    </message>
    <message>
        <source>Compare it with the file that &quot;hpl plan&quot; writes. The line for PMAP, the ninth, is often the missing one.</source>
        <translation>请与“hpl plan”生成的文件比较。缺少的常常是第九行，即 PMAP 所在的行。</translation>
    </message>
    <message>
        <source>HPL reads {name} as {values}, although the line begins &quot;{text}&quot;.</source>
        <translation>HPL 将 {name} 读作 {values}，而该行开头为“{text}”。</translation>
    </message>
    <message>
        <source>The count above it says {count}; give as many values, or make it {found}.</source>
        <translation>其上一行的个数为 {count}；请提供同样多的值，或将个数改为 {found}。</translation>
    </message>
    <message>
        <source>Write whole numbers of digits only, with one blank between them and none before the first.</source>
        <translation>请写仅由数字组成的整数，之间用一个空格分隔，第一个数前不要有空格。</translation>
    </message>
    <message>
        <source>HPL refuses {value} for {name}.</source>
        <translation>HPL 不接受 {name} 取 {value}。</translation>
    </message>
    <message>
        <source>If the line means something else, one above it is missing or extra.</source>
        <translation>若此行本意并非如此，则其上方缺了一行或多了一行。</translation>
    </message>
    <message>
        <source>the count of {name}</source>
        <translation>{name} 的个数</translation>
    </message>
    <message>
        <source>It must be from 1 to 20.</source>
        <translation>必须在 1 到 20 之间。</translation>
    </message>
    <message>
        <source>It must be at least {least}.</source>
        <translation>必须至少为 {least}。</translation>
    </message>
    <message>
        <source>HPL knows no {name} of {value}, and silently takes {other}.</source>
        <translation>HPL 不识别 {name} 的取值 {value}，会静默改用 {other}。</translation>
    </message>
    <message>
        <source>Write {other}, or the value that you meant.</source>
        <translation>请写 {other}，或你本想使用的值。</translation>
    </message>
    <message>
        <source>There is no HPL.dat for a node count of {count}.</source>
        <translation>没有适用于 {count} 个节点的 HPL.dat。</translation>
    </message>
    <message>
        <source>This job of {build} can be started only by {launchers}.</source>
        <translation>{build} 的此作业只能由 {launchers} 启动。</translation>
    </message>
    <message>
        <source>An acceptance run needs --hosts, and Slurm.</source>
        <translation>验收运行需要 --hosts 和 Slurm。</translation>
    </message>
    <message>
        <source>HPL reported an error here.</source>
        <translation>HPL 在此处报告了错误。</translation>
    </message>
    <message>
        <source>&quot;hpl check&quot; finds faults of the input file.</source>
        <translation>“hpl check”可查出输入文件中的问题。</translation>
    </message>
    <message>
        <source>The peak rate is taken as {cores} cores at {clock} GHz with {flops} operations a cycle.</source>
        <translation>峰值性能按 {cores} 个核心、{clock} GHz、每周期 {flops} 次运算计算。</translation>
    </message>
    <message>
        <source>Give a node&apos;s own with --peak.</source>
        <translation>可用 --peak 指定节点的实际峰值。</translation>
    </message>
    <message>
        <source>We do not know this node&apos;s peak rate in double precision, so there is no estimate.</source>
        <translation>此节点的双精度峰值性能未知，因此无法估算。</translation>
    </message>
    <message>
        <source>Give it with --peak, or give the log of a run with --results.</source>
        <translation>请用 --peak 指定，或用 --results 提供一次运行的日志。</translation>
    </message>
    <message>
        <source>HPL&apos;s estimate takes each node to have 100 Gbit/s.</source>
        <translation>HPL 估算假定每个节点的网络带宽为 100 Gbit/s。</translation>
    </message>
    <message>
        <source>Give the speed of its ports with --nic-speed.</source>
        <translation>请用 --nic-speed 指定其端口速率。</translation>
    </message>
    <message>
        <source>The estimate comes from runs of {measured}, which may be faster or slower than {planned}.</source>
        <translation>估算基于 {measured} 的运行，它可能比 {planned} 更快或更慢。</translation>
    </message>
    <message>
        <source>HPL&apos;s estimate takes a node to reach {low}% to {high}% of its peak of {peak} Gflop/s.</source>
        <translation>HPL 估算假定节点可达到其峰值 {peak} Gflop/s 的 {low}% 到 {high}%。</translation>
    </message>
    <message>
        <source>The log of one run, given with --results, replaces that guess.</source>
        <translation>用 --results 提供一次运行的日志，即可取代这一猜测。</translation>
    </message>
    <message>
        <source>With N = {n} a rank needs {needed}, but it has {size}.</source>
        <translation>N = {n} 时，每个 rank 需要 {needed}，但只有 {size}。</translation>
    </message>
    <message>
        <source>A time budget needs the node&apos;s speed; give --peak, or the log of a run with --results.</source>
        <translation>时间预算需要知道节点性能；请指定 --peak，或用 --results 提供一次运行的日志。</translation>
    </message>
    <message>
        <source>The grid {grid} does not hold the job&apos;s {ranks} ranks.</source>
        <translation>网格 {grid} 与作业的 {ranks} 个 rank 不符。</translation>
    </message>
    <message>
        <source>{ranks} ranks allow no squarer HPL grid than {p} x {q}, which communicates more than a square one.</source>
        <translation>{ranks} 个 rank 能组成的最接近方形的 HPL 网格是 {p} x {q}，其通信量大于方形网格。</translation>
    </message>
    <message>
        <source>A node count of {count} gives a better grid.</source>
        <translation>使用 {count} 个节点可得到更好的网格。</translation>
    </message>
    <message>
        <source>{count} ranks on a node give a better grid.</source>
        <translation>每节点 {count} 个 rank 可得到更好的网格。</translation>
    </message>
    <message>
        <source>the largest that ends within the time budget, at the slow end of the estimate</source>
        <translation>按最慢的估算，能在时间预算内完成的最大值</translation>
    </message>
    <message>
        <source>small, only to see that it runs</source>
        <translation>取小值，仅用于确认能够运行</translation>
    </message>
    <message>
        <source>small enough to try several settings</source>
        <translation>足够小，便于尝试多种设置</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>按指定值</translation>
    </message>
    <message>
        <source>whole blocks, with room for the panel buffers</source>
        <translation>取整数个块，并为 panel 缓冲区留出空间</translation>
    </message>
    <message>
        <source>The build {build} needs GPUs of its maker, and the node has none.</source>
        <translation>构建版本 {build} 需要其厂商的 GPU，而该节点没有。</translation>
    </message>
    <message>
        <source>The GPUs&apos; memory size is not known, so there is no HPL.dat.</source>
        <translation>显存大小未知，因此无法生成 HPL.dat。</translation>
    </message>
    <message>
        <source>Give it with --gpu-memory, such as 40G, or name the model with --gpu-model.</source>
        <translation>请用 --gpu-memory 指定（如 40G），或用 --gpu-model 指定型号。</translation>
    </message>
    <message>
        <source>The node&apos;s memory size is not known, so there is no HPL.dat.</source>
        <translation>节点内存大小未知，因此无法生成 HPL.dat。</translation>
    </message>
    <message>
        <source>Give it with --memory, such as 256G.</source>
        <translation>请用 --memory 指定，如 256G。</translation>
    </message>
    <message>
        <source>{ranks} ranks are more than MPI can count, so there is no HPL.dat.</source>
        <translation>{ranks} 个 rank 超出了 MPI 的计数范围，因此无法生成 HPL.dat。</translation>
    </message>
    <message>
        <source>{size} for each rank is too little for HPL, so there is no HPL.dat.</source>
        <translation>每个 rank 只有 {size}，对 HPL 来说太少，因此无法生成 HPL.dat。</translation>
    </message>
    <message>
        <source>Check --memory and --gpu-memory.</source>
        <translation>请检查 --memory 和 --gpu-memory。</translation>
    </message>
    <message>
        <source>We know no published HPL block size for this processor, so NB is the usual {nb}.</source>
        <translation>没有此处理器已公开的 HPL 分块大小，因此 NB 取常用值 {nb}。</translation>
    </message>
    <message>
        <source>&quot;hpl plan --sweep&quot; tries a few others.</source>
        <translation>“hpl plan --sweep”会尝试另外几个值。</translation>
    </message>
    <message>
        <source>We know no HPL build for these GPUs, so HPL.dat is sized for the CPUs.</source>
        <translation>没有适用于这些 GPU 的已知 HPL 构建版本，因此 HPL.dat 按 CPU 确定规模。</translation>
    </message>
    <message>
        <source>{count} on each node, of {threads} threads; this needs a threaded BLAS</source>
        <translation>每节点 {count} 个，各 {threads} 个线程；需要多线程 BLAS</translation>
    </message>
    <message>
        <source>{count} on each node, one to a core; this suits any BLAS</source>
        <translation>每节点 {count} 个，每核心一个；适用于任何 BLAS</translation>
    </message>
    <message>
        <source>{count} on each node, for its GPUs</source>
        <translation>每节点 {count} 个，与 GPU 对应</translation>
    </message>
    <message>
        <source>as in published runs on this processor</source>
        <translation>参照此处理器上已公开的运行</translation>
    </message>
    <message>
        <source>the usual one for this build</source>
        <translation>此构建版本的常用值</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建版本</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank 数</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>the matrix takes {percent}% of the GPUs&apos; memory</source>
        <translation>矩阵占显存的 {percent}%</translation>
    </message>
    <message>
        <source>the matrix takes {percent}% of the ranks&apos; memory</source>
        <translation>矩阵占各 rank 内存的 {percent}%</translation>
    </message>
    <message>
        <source>NB</source>
        <translation>NB</translation>
    </message>
    <message>
        <source>P x Q</source>
        <translation>P x Q</translation>
    </message>
    <message>
        <source>the squarest that uses every rank, turned the way this build prefers</source>
        <translation>用上所有 rank 且最接近方形，方向按此构建版本的偏好</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>其他行</translation>
    </message>
    <message>
        <source>the usual values for this build</source>
        <translation>此构建版本的常用值</translation>
    </message>
    <message>
        <source>This file holds no result of HPL.</source>
        <translation>此文件中没有 HPL 的结果。</translation>
    </message>
    <message>
        <source>The run may have been cut off by its time limit or by a lack of memory.</source>
        <translation>该次运行可能因超时或内存不足而中断。</translation>
    </message>
    <message>
        <source>HPL&apos;s log does not say how many nodes ran, so one is assumed.</source>
        <translation>HPL 日志未写明运行的节点数，因此假设为一个。</translation>
    </message>
    <message>
        <source>Give the count to &quot;hpl results&quot; with --nodes.</source>
        <translation>请通过 --nodes 向“hpl results”提供节点数。</translation>
    </message>
    <message>
        <source>A log shows several hosts but not how many, so it has no share of peak and stays out of the fit.</source>
        <translation>某个日志显示有多台主机但未写明数量，因此不计算其峰值占比，也不参与拟合。</translation>
    </message>
    <message>
        <source>This run gave a wrong answer, so its rate does not count.</source>
        <translation>该次运行的结果有误，因此其性能不计入。</translation>
    </message>
    <message>
        <source>Suspect the memory, the processor or the BLAS library.</source>
        <translation>请排查内存、处理器或 BLAS 库。</translation>
    </message>
    <message>
        <source>No residual check follows this run.</source>
        <translation>该次运行之后没有残差校验。</translation>
    </message>
    <message>
        <source>The log is cut off, or the threshold is not above 0.</source>
        <translation>日志被截断，或阈值不大于 0。</translation>
    </message>
    <message>
        <source>hpcc ran its own defaults, NB 80 in column-major order, as it does when it refuses its input.</source>
        <translation>hpcc 使用了自己的默认值（NB 80、列主序），它在拒绝输入文件时就会这样做。</translation>
    </message>
    <message>
        <source>{host} reached {rate}, which is {percent}% below its peers.</source>
        <translation>{host} 达到 {rate}，比同类节点低 {percent}%。</translation>
    </message>
    <message>
        <source>There is no result from {hosts}.</source>
        <translation>没有来自 {hosts} 的结果。</translation>
    </message>
    <message>
        <source>This is no log of HPL: it has neither HPL&apos;s banner nor a row of results.</source>
        <translation>这不是 HPL 的日志：既没有 HPL 的标题信息，也没有结果行。</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未校验</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Gflop/s</source>
        <translation>Gflop/s</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>HPL&apos;s GPU builds take one rank for each GPU, so a node cannot have {ranks}.</source>
        <translation>HPL 的 GPU 版本要求每个 GPU 一个 rank，因此每个节点不能有 {ranks} 个。</translation>
    </message>
    <message>
        <source>GPU memory of a node: {matrix} for the matrix and {panels} for panels, of {all}</source>
        <translation>每节点显存：共 {all}，矩阵占 {matrix}，panel 占 {panels}</translation>
    </message>
    <message>
        <source>Memory of a node: {matrix} for the matrix and {panels} for panels, of {all}</source>
        <translation>每节点内存：共 {all}，矩阵占 {matrix}，panel 占 {panels}</translation>
    </message>
    <message>
        <source>Ranks a node</source>
        <translation>每节点 rank 数</translation>
    </message>
    <message>
        <source>Memory %</source>
        <translation>内存 %</translation>
    </message>
    <message>
        <source>Expected time</source>
        <translation>预计耗时</translation>
    </message>
    <message>
        <source>Expected Rmax</source>
        <translation>预计 Rmax</translation>
    </message>
    <message>
        <source>{range}; predicted from your own runs</source>
        <translation>{range}；根据你自己的运行预测</translation>
    </message>
    <message>
        <source>{range}; predicted from an assumed share of the peak</source>
        <translation>{range}；根据假设的峰值占比预测</translation>
    </message>
    <message>
        <source>about {time} for {count} runs</source>
        <translation>{count} 次运行约需 {time}</translation>
    </message>
    <message>
        <source>about {time}</source>
        <translation>约 {time}</translation>
    </message>
    <message>
        <source>A container runtime or a mount needs an image; name it with --container.</source>
        <translation>容器运行时或挂载需要镜像；请用 --container 指定。</translation>
    </message>
    <message>
        <source>The name of the image must not start with a dash.</source>
        <translation>镜像名称不能以短横线开头。</translation>
    </message>
    <message>
        <source>Container runtimes split a mount at commas and colons, so they cannot take &quot;{mount}&quot;.</source>
        <translation>容器运行时会按逗号和冒号拆分挂载项，因此无法接受“{mount}”。</translation>
    </message>
    <message>
        <source>Pyxis is a plugin of srun, so it needs Slurm, and srun or torchrun as the launcher.</source>
        <translation>Pyxis 是 srun 的插件，因此需要 Slurm，且启动器须为 srun 或 torchrun。</translation>
    </message>
    <message>
        <source>Under PBS, torchrun is started on each node by an mpiexec that takes -ppn, as those of PALS and MPICH do.</source>
        <translation>在 PBS 下，torchrun 由支持 -ppn 的 mpiexec（如 PALS 和 MPICH 的）在每个节点上启动。</translation>
    </message>
    <message>
        <source>The fabric settings are those of Intel MPI 2019 and later.</source>
        <translation>互连网络设置适用于 Intel MPI 2019 及更新版本。</translation>
    </message>
    <message>
        <source>For an older one, give its version in the site profile.</source>
        <translation>若使用更早的版本，请在站点配置中写明版本号。</translation>
    </message>
    <message>
        <source>MLSL and oneCCL start equally many workers for each rank, so {ranks} ranks cannot share {count} communication cores evenly.</source>
        <translation>MLSL 和 oneCCL 为每个 rank 启动同样多的工作线程，而 {ranks} 个 rank 无法均分 {count} 个通信核心。</translation>
    </message>
    <message>
        <source>Make --comm-cores a multiple of the ranks on a node.</source>
        <translation>请将 --comm-cores 设为每节点 rank 数的倍数。</translation>
    </message>
    <message>
        <source>The launcher {launcher} takes its nodes from the scheduler {needed}, so it cannot work with the scheduler {scheduler}.</source>
        <translation>启动器 {launcher} 从调度器 {needed} 获取节点，因此不能与调度器 {scheduler} 配合使用。</translation>
    </message>
    <message>
        <source>The job has {nodes} nodes, but {count} hosts are named.</source>
        <translation>作业有 {nodes} 个节点，但指定了 {count} 台主机。</translation>
    </message>
    <message>
        <source>Without a launcher nothing can start ranks on other nodes; use one node, or name a launcher.</source>
        <translation>没有启动器就无法在其他节点上启动 rank；请只用一个节点，或指定启动器。</translation>
    </message>
    <message>
        <source>Without a scheduler, a job on several nodes needs --hosts.</source>
        <translation>没有调度器时，多节点作业需要 --hosts。</translation>
    </message>
    <message>
        <source>A job on part of a node needs Slurm, and srun to bind it: only srun knows which cores were granted.</source>
        <translation>只使用部分节点资源的作业需要 Slurm，并由 srun 绑定：只有 srun 知道分到了哪些核心。</translation>
    </message>
    <message>
        <source>Slurm grants whole GPUs, so a job on part of a node cannot be laid out by tile.</source>
        <translation>Slurm 按整个 GPU 分配，因此只使用部分节点资源的作业不能按 tile 布局。</translation>
    </message>
    <message>
        <source>{library} has no variable that selects a NIC of the kind {fabric}.</source>
        <translation>{library} 没有用于选择 {fabric} 类网卡的变量。</translation>
    </message>
    <message>
        <source>The file does not name every rank&apos;s NIC, or they are of different kinds, so bind.sh leaves the choice to the libraries.</source>
        <translation>文件未写明每个 rank 的网卡，或网卡类型不一，因此 bind.sh 交由各库自行选择。</translation>
    </message>
    <message>
        <source>The Slingshot interface {interface} is taken to be the device {device}, and so on.</source>
        <translation>假定 Slingshot 接口 {interface} 对应设备 {device}，依此类推。</translation>
    </message>
    <message>
        <source>A rank prefers several NUMA nodes, which needs numactl 2.0.15 and Linux 5.15.</source>
        <translation>有 rank 优先使用多个 NUMA 节点，这需要 numactl 2.0.15 和 Linux 5.15。</translation>
    </message>
    <message>
        <source>On older systems, start a rank for each NUMA node that has cores.</source>
        <translation>在较旧的系统上，请为每个有核心的 NUMA 节点启动一个 rank。</translation>
    </message>
    <message>
        <source>The file does not say who made the GPUs, so bind.sh selects them as NVIDIA&apos;s.</source>
        <translation>文件未写明 GPU 厂商，因此 bind.sh 按 NVIDIA GPU 的方式选择。</translation>
    </message>
    <message>
        <source>Name the model with --gpu-model.</source>
        <translation>请用 --gpu-model 指定型号。</translation>
    </message>
    <message>
        <source>Each of the {ranks} ranks sees {devices} devices, so a program cannot just take that of its local rank.</source>
        <translation>{ranks} 个 rank 各能看到 {devices} 个设备，因此程序不能简单地按本地 rank 编号选用设备。</translation>
    </message>
    <message>
        <source>the number of cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>the CPUs</source>
        <translation>CPU 列表</translation>
    </message>
    <message>
        <source>the memory policy</source>
        <translation>内存策略</translation>
    </message>
    <message>
        <source>the NIC number</source>
        <translation>网卡编号</translation>
    </message>
    <message>
        <source>On {hosts}, local rank {rank} reported twice or is not in the layout.</source>
        <translation>在 {hosts} 上，本地 rank {rank} 报告了两次，或不在布局中。</translation>
    </message>
    <message>
        <source>Give the output of one job, and the options that the job was written with.</source>
        <translation>请提供单个作业的输出，以及生成该作业时所用的选项。</translation>
    </message>
    <message>
        <source>On {hosts}, local rank {rank} shares CPUs with another.</source>
        <translation>在 {hosts} 上，本地 rank {rank} 与其他 rank 共用 CPU。</translation>
    </message>
    <message>
        <source>On {hosts}, local ranks {ranks} did not report.</source>
        <translation>在 {hosts} 上，本地 rank {ranks} 没有报告。</translation>
    </message>
    <message>
        <source>Look for the launcher&apos;s messages in the output.</source>
        <translation>请在输出中查看启动器的消息。</translation>
    </message>
    <message>
        <source>This line of the probe is cut off or mixed with other output.</source>
        <translation>探测程序的这一行被截断，或与其他输出混在一起。</translation>
    </message>
    <message>
        <source>There is no line of the probe here; run the job that &quot;script --probe&quot; writes, and give its output.</source>
        <translation>这里没有探测程序的输出行；请运行“script --probe”生成的作业，并提供其输出。</translation>
    </message>
    <message>
        <source>On {hosts}, local rank {rank} has {got} for {what}, where the layout has {wanted}.</source>
        <translation>在 {hosts} 上，本地 rank {rank} 的“{what}”为 {got}，而布局中为 {wanted}。</translation>
    </message>
    <message>
        <source>Only {count} of the job&apos;s {nodes} nodes reported.</source>
        <translation>作业的 {nodes} 个节点中只有 {count} 个报告了结果。</translation>
    </message>
    <message>
        <source>Make its work {factor} times as large.</source>
        <translation>请将其计算量调整为原来的 {factor} 倍。</translation>
    </message>
    <message>
        <source>Assuming that its size was {size}:</source>
        <translation>假设其规模为 {size}：</translation>
    </message>
    <message>
        <source>Take class {name}.</source>
        <translation>请使用 {name} 级。</translation>
    </message>
    <message>
        <source>Set {variable} to {value}: plan again with --kernel {kernel}={size}.</source>
        <translation>请将 {variable} 设为 {value}：用 --kernel {kernel}={size} 重新规划。</translation>
    </message>
    <message>
        <source>{kernel} takes {seconds} s at P-state 1, and should take {fewest} to {most} s.</source>
        <translation>{kernel} 在 P-state 1 下耗时 {seconds} s，而应为 {fewest} 到 {most} s。</translation>
    </message>
    <message>
        <source>On {node}, a run of {kernel} at {ghz} GHz has {value} {unit}, where the median of its {count} repeats is {median} {unit}.</source>
        <translation>在 {node} 上，{kernel} 在 {ghz} GHz 下的一次运行为 {value} {unit}，而其 {count} 次重复的中位数为 {median} {unit}。</translation>
    </message>
    <message>
        <source>Run it again, or pass --leave-out {text}.</source>
        <translation>请重新运行，或传入 --leave-out {text}。</translation>
    </message>
    <message>
        <source>Further groups of repeats that disagree: {count}.</source>
        <translation>另有 {count} 组重复运行的结果不一致。</translation>
    </message>
    <message>
        <source>{names} look like one kernel with another name at other P-states, so the fit cannot match them.</source>
        <translation>{names} 像是同一个内核在不同 P-state 下用了不同名称，因此拟合时无法对应。</translation>
    </message>
    <message>
        <source>Give a kernel the same job name at every P-state.</source>
        <translation>同一个内核在各 P-state 下请使用相同的作业名。</translation>
    </message>
    <message>
        <source>On {nodes}, runs for different P-states have the same frequency, so they were not in learning mode.</source>
        <translation>在 {nodes} 上，不同 P-state 的运行频率相同，说明它们不在学习模式下。</translation>
    </message>
    <message>
        <source>Run as one of the AuthorizedUsers of ear.conf, with a P-state that the node has. Otherwise EAR silently runs an ordinary job.</source>
        <translation>请以 ear.conf 中 AuthorizedUsers 之一的身份运行，并使用节点具有的 P-state。否则 EAR 会静默地按普通作业运行。</translation>
    </message>
    <message>
        <source>A power of exactly {watts} W looks like a configured limit, not a measurement.</source>
        <translation>功率恰好为 {watts} W，像是配置的上限，而非实测值。</translation>
    </message>
    <message>
        <source>It is not a folder that can be read.</source>
        <translation>它不是可读取的文件夹。</translation>
    </message>
    <message>
        <source>There is no whole coefficient file for {nodes}.</source>
        <translation>{nodes} 没有完整的系数文件。</translation>
    </message>
    <message>
        <source>Fit them with &quot;learn fit&quot;.</source>
        <translation>请用“learn fit”拟合。</translation>
    </message>
    <message>
        <source>There is no coeffs.default. EAR&apos;s models load only that file or a tag&apos;s, and never a node&apos;s own.</source>
        <translation>没有 coeffs.default。EAR 的模型只加载该文件或某个 tag 的文件，从不加载节点自己的文件。</translation>
    </message>
    <message>
        <source>The file is empty, which is what EAR&apos;s own fit leaves when it has fewer than three kernels.</source>
        <translation>文件为空；EAR 自带的拟合在内核少于三个时就会留下空文件。</translation>
    </message>
    <message>
        <source>With 40 bytes it is EAR&apos;s model of how jobs share a node&apos;s power, not a table of projections.</source>
        <translation>该文件为 40 字节，是 EAR 关于作业如何分摊节点功率的模型，而非投影表。</translation>
    </message>
    <message>
        <source>Its size is that of EAR&apos;s records for GPUs, which have 88 bytes; those for CPUs have 72.</source>
        <translation>其大小符合 EAR 的 GPU 记录（88 字节）；CPU 记录为 72 字节。</translation>
    </message>
    <message>
        <source>It is no coefficient file: its {bytes} bytes are not a multiple of 72.</source>
        <translation>这不是系数文件：其大小 {bytes} 字节不是 72 的倍数。</translation>
    </message>
    <message>
        <source>It is no coefficient file: record {number} does not start with two frequencies in kHz and a 0 or 1.</source>
        <translation>这不是系数文件：记录 {number} 的开头不是两个以 kHz 计的频率加一个 0 或 1。</translation>
    </message>
    <message>
        <source>From a frequency to itself, the coefficients are not A = D = 1 and the rest 0. The file is for another of EAR&apos;s models.</source>
        <translation>从某频率到其自身的系数不满足 A = D = 1 且其余为 0。该文件属于 EAR 的另一种模型。</translation>
    </message>
    <message>
        <source>Use it only with the model plug-in that it was made for.</source>
        <translation>请只将其与对应的模型插件配合使用。</translation>
    </message>
    <message>
        <source>No record is available, or some hold values that are not numbers.</source>
        <translation>没有可用的记录，或部分记录含有非数字的值。</translation>
    </message>
    <message>
        <source>Fit the node again.</source>
        <translation>请重新拟合该节点。</translation>
    </message>
    <message>
        <source>With more than 14 P-states, EAR&apos;s own coeffs_default cannot average such files.</source>
        <translation>P-state 多于 14 个时，EAR 自带的 coeffs_default 无法对此类文件求平均。</translation>
    </message>
    <message>
        <source>It is a file of loops, with a row for each iteration and no job name; the runs are in the file of applications beside it.</source>
        <translation>这是循环（loops）文件，每次迭代一行且没有作业名；运行记录在同目录的应用（applications）文件中。</translation>
    </message>
    <message>
        <source>No line names the columns of one of EAR&apos;s tables, such as NODENAME, JOBNAME and TIME_SEC.</source>
        <translation>没有任何一行给出 EAR 表的列名，如 NODENAME、JOBNAME 和 TIME_SEC。</translation>
    </message>
    <message>
        <source>It lacks the columns {names}. A summary of jobs cannot be fitted; export a row for each node with &quot;eacct -l -c FILE&quot;.</source>
        <translation>缺少列 {names}。作业汇总无法用于拟合；请用“eacct -l -c FILE”为每个节点导出一行。</translation>
    </message>
    <message>
        <source>{kernels} at {ghz} GHz</source>
        <translation>{kernels}（{ghz} GHz）</translation>
    </message>
    <message>
        <source>every kernel</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>Nodes, job names and frequencies make more than the limit of {limit} combinations. Are these the runs of a learning phase?</source>
        <translation>节点、作业名和频率的组合数超过上限 {limit}。这些确实是学习阶段的运行吗？</translation>
    </message>
    <message>
        <source>Missing on {nodes}: {gaps}.</source>
        <translation>{nodes} 上缺少：{gaps}。</translation>
    </message>
    <message>
        <source>Run submit.sh again, which does only what is missing.</source>
        <translation>请重新运行 submit.sh，它只会补做缺少的部分。</translation>
    </message>
    <message>
        <source>There is no run at all from {nodes}.</source>
        <translation>完全没有来自 {nodes} 的运行。</translation>
    </message>
    <message>
        <source>There are runs at {count} frequencies, for {wanted} P-states.</source>
        <translation>现有 {count} 个频率下的运行，而 P-state 有 {wanted} 个。</translation>
    </message>
    <message>
        <source>Run submit.sh again, and see that the node has so many P-states.</source>
        <translation>请重新运行 submit.sh，并确认节点有这么多 P-state。</translation>
    </message>
    <message>
        <source>No node ran {kernels}.</source>
        <translation>没有节点运行过 {kernels}。</translation>
    </message>
    <message>
        <source>A fit is better the more kinds of kernel it has seen.</source>
        <translation>内核种类越多，拟合效果越好。</translation>
    </message>
    <message>
        <source>These runs are synthetic: they were made up to show the page, and say nothing about any machine.</source>
        <translation>这些运行是合成数据：仅为展示页面而虚构，不代表任何机器。</translation>
    </message>
    <message>
        <source>Load your own.</source>
        <translation>请加载你自己的数据。</translation>
    </message>
    <message>
        <source>Frequencies with usable runs: {count}. A fit needs two.</source>
        <translation>有可用运行的频率数：{count}。拟合需要两个。</translation>
    </message>
    <message>
        <source>It has more frequencies than the limit of {limit}.</source>
        <translation>其频率数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>Too few kernels at {ghz} GHz: {count}. A fit needs three at each frequency.</source>
        <translation>{ghz} GHz 下的内核太少：{count} 个。拟合要求每个频率下有三个。</translation>
    </message>
    <message>
        <source>Too few kernels ran at both {from} and {to} GHz under one name. A fit needs three.</source>
        <translation>以同一名称在 {from} 和 {to} GHz 下都运行过的内核太少。拟合需要三个。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one of {known} with a size, such as bt-mz=C:600, ep=37 or lu=D.</source>
        <translation>“{value}”不是 {known} 之一加规模的形式，如 bt-mz=C:600、ep=37 或 lu=D。</translation>
    </message>
    <message>
        <source>{kernel} needs a grid of processes that is nearly square, so it runs on {used} of the {cores} cores.</source>
        <translation>{kernel} 需要接近方形的进程网格，因此只在 {cores} 个核心中的 {used} 个上运行。</translation>
    </message>
    <message>
        <source>The sizes of {kernels} are first guesses from the core count.</source>
        <translation>{kernels} 的规模是根据核心数初步估计的。</translation>
    </message>
    <message>
        <source>Run tune.sbatch, and &quot;learn check&quot; gives the ones to use.</source>
        <translation>请运行 tune.sbatch，之后“learn check”会给出应使用的规模。</translation>
    </message>
    <message>
        <source>{kernels} kernels x {states} P-states x {repeats} repeats on {hosts}: about {hours} node-hours, {each} for each host, if a run takes 90 s. Low frequencies take longer.</source>
        <translation>{kernels} 个内核 x {states} 个 P-state x {repeats} 次重复，在 {hosts} 上运行：按每次 90 s 计，约需 {hours} 节点小时，每台主机 {each}。低频率下耗时更长。</translation>
    </message>
    <message>
        <source>The learning phase needs its hosts; give them with --hosts.</source>
        <translation>学习阶段需要主机列表；请用 --hosts 指定。</translation>
    </message>
    <message>
        <source>EAR&apos;s learning mode is an option of its Slurm plug-in, and the site has another scheduler.</source>
        <translation>EAR 的学习模式是其 Slurm 插件的选项，而该站点使用其他调度器。</translation>
    </message>
    <message>
        <source>The kernels fill the node&apos;s cores, and this file does not tell them. Add the output of lstopo with --with.</source>
        <translation>这些内核要占满节点的核心，但此文件没有核心信息。请用 --with 添加 lstopo 的输出。</translation>
    </message>
    <message>
        <source>On a processor with turbo, P-state 0 runs far above its listed frequency, so EAR&apos;s formula for time is wrong there.</source>
        <translation>在支持睿频的处理器上，P-state 0 的实际频率远高于标称频率，因此 EAR 的时间公式在此不成立。</translation>
    </message>
    <message>
        <source>Start at P-state 1.</source>
        <translation>请从 P-state 1 开始。</translation>
    </message>
    <message>
        <source>No run is named by &quot;{text}&quot;.</source>
        <translation>“{text}”没有对应任何运行。</translation>
    </message>
    <message>
        <source>Write KERNEL, NODE/, NODE/KERNEL or NODE/KERNEL@KHZ#REPEAT.</source>
        <translation>请写成 KERNEL、NODE/、NODE/KERNEL 或 NODE/KERNEL@KHZ#REPEAT。</translation>
    </message>
    <message>
        <source>Rows left out: {count}, of which this is one. {reason}</source>
        <translation>已排除 {count} 行，此为其中之一。{reason}</translation>
    </message>
    <message>
        <source>They are tuning runs.</source>
        <translation>它们是调整规模用的运行。</translation>
    </message>
    <message>
        <source>They ran without EAR&apos;s library, as a batch step does, and have no CPI.</source>
        <translation>它们运行时未加载 EAR 库（如批处理作业步），没有 CPI。</translation>
    </message>
    <message>
        <source>Their policy is not monitoring, so the set frequency was only the first of several.</source>
        <translation>它们的策略不是 monitoring，因此设定的频率只是多个频率中的第一个。</translation>
    </message>
    <message>
        <source>EAR marks them as not in learning mode; --ordinary-runs keeps them.</source>
        <translation>EAR 将它们标记为非学习模式；--ordinary-runs 可保留它们。</translation>
    </message>
    <message>
        <source>Their time, power or frequency is 0.</source>
        <translation>它们的时间、功率或频率为 0。</translation>
    </message>
    <message>
        <source>Their flop rate is 0, for which EAR&apos;s own fit drops them too.</source>
        <translation>它们的浮点运算速率为 0，EAR 自带的拟合也会因此丢弃它们。</translation>
    </message>
    <message>
        <source>They ran with turbo, far above the frequency listed; --turbo keeps them.</source>
        <translation>它们在睿频下运行，远高于标称频率；--turbo 可保留它们。</translation>
    </message>
    <message>
        <source>The same job step was read before.</source>
        <translation>同一作业步此前已读取过。</translation>
    </message>
    <message>
        <source>You left them out.</source>
        <translation>你已将它们排除。</translation>
    </message>
    <message>
        <source>A node has a flop rate of 0 in every row, so it is taken to have no such counters and its rows are kept. EAR&apos;s own fit would drop them all.</source>
        <translation>某节点所有行的浮点运算速率均为 0，因此假定它没有此类计数器，并保留这些行。EAR 自带的拟合会将其全部丢弃。</translation>
    </message>
    <message>
        <source>All such files are passed over.</source>
        <translation>所有此类文件都会被跳过。</translation>
    </message>
    <message>
        <source>It has a header but no rows.</source>
        <translation>只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>The files have the columns of different releases of EAR ({releases}), whose TPI may be on different scales.</source>
        <translation>这些文件的列来自不同版本的 EAR（{releases}），其 TPI 的量级可能不同。</translation>
    </message>
    <message>
        <source>Fit the runs of one release.</source>
        <translation>请只拟合同一版本的运行。</translation>
    </message>
    <message>
        <source>The power of the GPUs is taken off that of the node, as a build of EAR with GPU support is meant to do.</source>
        <translation>已从节点功率中扣除 GPU 功率，这也是支持 GPU 的 EAR 版本应有的做法。</translation>
    </message>
    <message>
        <source>Some runs spell {names} in another letter case. They are fitted together here, but EAR&apos;s own tool would not match them.</source>
        <translation>部分运行中 {names} 的大小写不同。此处将它们合并拟合，但 EAR 自带的工具不会将其对应起来。</translation>
    </message>
    <message>
        <source>The row ends after {count} of {wanted} columns, so it is left out.</source>
        <translation>该行应有 {wanted} 列，却在第 {count} 列后结束，因此被排除。</translation>
    </message>
    <message>
        <source>The row has {count} cells and the header {wanted}. Does a number or a name hold the separator?</source>
        <translation>该行有 {count} 个单元格，而表头有 {wanted} 个。是否有数字或名称含有分隔符？</translation>
    </message>
    <message>
        <source>An export of EAR&apos;s database needs all three tables: Learning_applications, Learning_jobs and Learning_signatures.</source>
        <translation>EAR 数据库的导出需要全部三个表：Learning_applications、Learning_jobs 和 Learning_signatures。</translation>
    </message>
    <message>
        <source>Learning_jobs has no step {step}.</source>
        <translation>Learning_jobs 中没有作业步 {step}。</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a number of at least 0, with one decimal mark and no grouping of thousands.</source>
        <translation>“{value}”不是不小于 0、只有一个小数点且无千位分隔符的数字。</translation>
    </message>
    <message>
        <source>The frequency {value} is not in kHz.</source>
        <translation>频率 {value} 的单位不是 kHz。</translation>
    </message>
    <message>
        <source>The row names no node.</source>
        <translation>该行未指定节点。</translation>
    </message>
    <message>
        <source>The folder holds no CSV files.</source>
        <translation>文件夹中没有 CSV 文件。</translation>
    </message>
    <message>
        <source>{nodes} cannot be fitted. {reason}</source>
        <translation>无法拟合 {nodes}。{reason}</translation>
    </message>
    <message>
        <source>Run what is missing; &quot;learn check&quot; lists it.</source>
        <translation>请补做缺少的运行；“learn check”会列出它们。</translation>
    </message>
    <message>
        <source>{node} differs from its peers by {percent}% in {quantity}.</source>
        <translation>{node} 的{quantity}与同类节点相差 {percent}%。</translation>
    </message>
    <message>
        <source>Look at its hardware, or keep it out of coeffs.default with --leave-out {text}.</source>
        <translation>请检查其硬件，或用 --leave-out {text} 将其排除在 coeffs.default 之外。</translation>
    </message>
    <message>
        <source>With three kernels the fit of {nodes} is exact by construction, and its error of 0 means nothing.</source>
        <translation>只有三个内核时，{nodes} 的拟合必然完全吻合，其误差为 0 没有意义。</translation>
    </message>
    <message>
        <source>Run more kernels.</source>
        <translation>请运行更多内核。</translation>
    </message>
    <message>
        <source>For a kernel that it has not seen, the fit is off by {time}% in time and {power}% in power on average.</source>
        <translation>对于未见过的内核，拟合的时间平均偏差为 {time}%，功率平均偏差为 {power}%。</translation>
    </message>
    <message>
        <source>Look for runs that disagree, and add kernels that are like your jobs.</source>
        <translation>请查找结果不一致的运行，并添加与你的作业相似的内核。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>No node is left to fit.</source>
        <translation>没有剩余节点可供拟合。</translation>
    </message>
    <message>
        <source>--skip-incomplete fits the other nodes.</source>
        <translation>--skip-incomplete 可拟合其余节点。</translation>
    </message>
    <message>
        <source>The example is synthetic, so its coefficients are not written. Load your own runs.</source>
        <translation>示例是合成数据，因此不会写出其系数。请加载你自己的运行。</translation>
    </message>
    <message>
        <source>A node called &quot;{name}&quot; cannot have a coefficient file of its own.</source>
        <translation>名为“{name}”的节点不能有自己的系数文件。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Problem size</source>
        <translation>问题规模</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Measured at P-state 1 (s)</source>
        <translation>P-state 1 实测（s）</translation>
    </message>
    <message>
        <source>Better size</source>
        <translation>建议规模</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Fitted model</source>
        <translation>拟合模型</translation>
    </message>
    <message>
        <source>Left out: mean (%)</source>
        <translation>留一法：平均（%）</translation>
    </message>
    <message>
        <source>Worst (%)</source>
        <translation>最差（%）</translation>
    </message>
    <message>
        <source>Training (%)</source>
        <translation>训练（%）</translation>
    </message>
    <message>
        <source>In EAR&apos;s file</source>
        <translation>写入 EAR 文件</translation>
    </message>
    <message>
        <source>exported</source>
        <translation>已导出</translation>
    </message>
    <message>
        <source>not exportable</source>
        <translation>不可导出</translation>
    </message>
    <message>
        <source>Time: EAR</source>
        <translation>时间：EAR</translation>
    </message>
    <message>
        <source>Time: bounded</source>
        <translation>时间：有界</translation>
    </message>
    <message>
        <source>Time: by the clock alone</source>
        <translation>时间：仅按频率</translation>
    </message>
    <message>
        <source>Power: EAR</source>
        <translation>功率：EAR</translation>
    </message>
    <message>
        <source>Power: per cycle</source>
        <translation>功率：按周期</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>From (GHz)</source>
        <translation>起始（GHz）</translation>
    </message>
    <message>
        <source>Picks (GHz)</source>
        <translation>选用（GHz）</translation>
    </message>
    <message>
        <source>Predicted time (%)</source>
        <translation>预测时间（%）</translation>
    </message>
    <message>
        <source>Predicted saving (%)</source>
        <translation>预测节能（%）</translation>
    </message>
    <message>
        <source>Measured saving (%)</source>
        <translation>实测节能（%）</translation>
    </message>
    <message>
        <source>From (kHz)</source>
        <translation>起始（kHz）</translation>
    </message>
    <message>
        <source>To (kHz)</source>
        <translation>目标（kHz）</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>Bus bandwidth (GB/s)</source>
        <translation>总线带宽（GB/s）</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预估</translation>
    </message>
    <message>
        <source>Its range</source>
        <translation>预估范围</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>校准后</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>{grid} ranks, {count} on each node</source>
        <translation>{grid} 个 rank，每节点 {count} 个</translation>
    </message>
    <message>
        <source>Each cell is a rank, with the number of its node.</source>
        <translation>每个单元格是一个 rank，标有其节点编号。</translation>
    </message>
    <message>
        <source>The first rows and columns. Each cell is a rank, with the number of its node.</source>
        <translation>仅显示前几行和前几列。每个单元格是一个 rank，标有其节点编号。</translation>
    </message>
    <message>
        <source>Rate against N</source>
        <translation>性能随 N 的变化</translation>
    </message>
    <message>
        <source>N (thousands)</source>
        <translation>N（千）</translation>
    </message>
    <message>
        <source>Rate against node count</source>
        <translation>性能随节点数的变化</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>{title} (synthetic)</source>
        <translation>{title}（合成数据）</translation>
    </message>
    <message>
        <source>{quantity}: residuals</source>
        <translation>{quantity}：残差</translation>
    </message>
    <message>
        <source>{quantity}: predicted against measured</source>
        <translation>{quantity}：预测与实测对比</translation>
    </message>
    <message>
        <source>Measured ({unit})</source>
        <translation>实测（{unit}）</translation>
    </message>
    <message>
        <source>Predicted less measured (%)</source>
        <translation>预测减实测（%）</translation>
    </message>
    <message>
        <source>Predicted ({unit})</source>
        <translation>预测（{unit}）</translation>
    </message>
    <message>
        <source>{kernel} on {node} at {to} GHz: measured {measured} {unit}, and {predicted} {unit} predicted from {from} GHz.</source>
        <translation>{node} 上的 {kernel}，{to} GHz：实测 {measured} {unit}，由 {from} GHz 预测为 {predicted} {unit}。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全吻合</translation>
    </message>
    <message>
        <source>Frequency (GHz)</source>
        <translation>频率（GHz）</translation>
    </message>
    <message>
        <source>{kernel} on {node} at {ghz} GHz, repeat {repeat}: {seconds} s at {watts} W ({file}, line {line}).</source>
        <translation>{node} 上的 {kernel}，{ghz} GHz，第 {repeat} 次重复：{seconds} s，{watts} W（{file} 第 {line} 行）。</translation>
    </message>
    <message>
        <source>{letter}, from {ghz} GHz</source>
        <translation>{letter}，起始 {ghz} GHz</translation>
    </message>
    <message>
        <source>To (GHz)</source>
        <translation>目标（GHz）</translation>
    </message>
    <message>
        <source>Other nodes</source>
        <translation>其他节点</translation>
    </message>
    <message>
        <source>{quantity}: mean training error (%)</source>
        <translation>{quantity}：平均训练误差（%）</translation>
    </message>
    <message>
        <source>{quantity}: mean error, kernel left out (%)</source>
        <translation>{quantity}：留一内核平均误差（%）</translation>
    </message>
    <message>
        <source>Below 4%</source>
        <translation>低于 4%</translation>
    </message>
    <message>
        <source>4 to 8%</source>
        <translation>4% 到 8%</translation>
    </message>
    <message>
        <source>8% or more</source>
        <translation>8% 及以上</translation>
    </message>
    <message>
        <source>Usable runs on {node}</source>
        <translation>{node} 上的可用运行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Kernels that have all their runs</source>
        <translation>运行齐全的内核</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>RCCL&apos;s ranking, as time (µs)</source>
        <translation>RCCL 的排序依据，以时间表示（µs）</translation>
    </message>
    <message>
        <source>RCCL&apos;s ranking, as bus GB/s</source>
        <translation>RCCL 的排序依据，以总线 GB/s 表示</translation>
    </message>
    <message>
        <source>Predicted time (µs)</source>
        <translation>预测时间（µs）</translation>
    </message>
    <message>
        <source>Predicted bus bandwidth (GB/s)</source>
        <translation>预测总线带宽（GB/s）</translation>
    </message>
    <message>
        <source>{collective} on {ranks} ranks, by the cost model of {library}</source>
        <translation>{ranks} 个 rank 上的 {collective}，基于 {library} 的开销模型</translation>
    </message>
    <message>
        <source>Kept: {count} x {node}</source>
        <translation>已保留：{count} x {node}</translation>
    </message>
    <message>
        <source>{count} units</source>
        <translation>{count} 个单元</translation>
    </message>
    <message>
        <source>down</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换芯片</translation>
    </message>
    <message>
        <source>Efficiency core</source>
        <translation>能效核</translation>
    </message>
    <message>
        <source>Reserved core</source>
        <translation>预留核心</translation>
    </message>
    <message>
        <source>1 core</source>
        <translation>1 个核心</translation>
    </message>
    <message>
        <source>{count} cores</source>
        <translation>{count} 个核心</translation>
    </message>
    <message>
        <source>NVLink to the CPU</source>
        <translation>到 CPU 的 NVLink</translation>
    </message>
    <message>
        <source>C2C to the CPU</source>
        <translation>到 CPU 的 C2C</translation>
    </message>
    <message>
        <source>PCIe (assumed)</source>
        <translation>PCIe（假设）</translation>
    </message>
    <message>
        <source>{link} x{count}</source>
        <translation>{link} x{count}</translation>
    </message>
    <message>
        <source>{rate} GB/s each way</source>
        <translation>每方向 {rate} GB/s</translation>
    </message>
    <message>
        <source>{what} (assumed)</source>
        <translation>{what}（假设）</translation>
    </message>
    <message>
        <source>x{count}</source>
        <translation>x{count}</translation>
    </message>
    <message>
        <source>Core (assumed), with its first CPU</source>
        <translation>核心（假设），标有其首个 CPU</translation>
    </message>
    <message>
        <source>Core, with its first CPU</source>
        <translation>核心，标有其首个 CPU</translation>
    </message>
    <message>
        <source>PCIe, with GB/s each way</source>
        <translation>PCIe，标有每方向 GB/s</translation>
    </message>
    <message>
        <source>Has a warning</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>The trees between nodes; nodes: {count}</source>
        <translation>节点间的树；节点数：{count}</translation>
    </message>
    <message>
        <source>The first half of the channels</source>
        <translation>前一半通道</translation>
    </message>
    <message>
        <source>The second half, in which the first tree&apos;s leaves do the adding</source>
        <translation>后一半通道，由第一棵树的叶节点负责求和</translation>
    </message>
    <message>
        <source>In use; beside PCIe, how full</source>
        <translation>使用中；PCIe 旁标有占用率</translation>
    </message>
    <message>
        <source>90% full or more</source>
        <translation>占用 90% 及以上</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <translation>第 {number} 站</translation>
    </message>
    <message>
        <source>In</source>
        <translation>入</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>入和出</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出</translation>
    </message>
    <message>
        <source>Rank {rank}</source>
        <translation>Rank {rank}</translation>
    </message>
    <message>
        <source>Ranks {rank}</source>
        <translation>Rank {rank}</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>What {library} chooses for {collective}</source>
        <translation>{library} 为 {collective} 所做的选择</translation>
    </message>
    <message>
        <source>{file} was already in the folder and is not part of this job.</source>
        <translation>{file} 原本就在文件夹中，不属于此作业。</translation>
    </message>
    <message>
        <source>Delete it, unless you mean to use it.</source>
        <translation>若不打算使用，请将其删除。</translation>
    </message>
    <message>
        <source>There is no preset &quot;{name}&quot;; the presets are {known}.</source>
        <translation>没有预设“{name}”；可用的预设有 {known}。</translation>
    </message>
    <message>
        <source>the what-if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>Reading the node</source>
        <translation>正在读取节点</translation>
    </message>
    <message>
        <source>Searching for channels</source>
        <translation>正在搜索通道</translation>
    </message>
    <message>
        <source>Pricing the faults</source>
        <translation>正在评估故障的影响</translation>
    </message>
    <message>
        <source>Packing the best rings</source>
        <translation>正在排布最优环</translation>
    </message>
    <message>
        <source>Forecasting</source>
        <translation>正在预估</translation>
    </message>
    <message>
        <source>Laying out the ranks</source>
        <translation>正在布局 rank</translation>
    </message>
    <message>
        <source>Writing the scripts</source>
        <translation>正在生成脚本</translation>
    </message>
    <message>
        <source>Sizing HPL</source>
        <translation>正在确定 HPL 规模</translation>
    </message>
    <message>
        <source>Reading the runs</source>
        <translation>正在读取运行记录</translation>
    </message>
    <message>
        <source>Fitting the coefficients</source>
        <translation>正在拟合系数</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>正在读取日志</translation>
    </message>
    <message>
        <source>Auditing the scripts</source>
        <translation>正在审查脚本</translation>
    </message>
    <message>
        <source>a share such as 0.8 or 80%</source>
        <translation>比例（如 0.8 或 80%）</translation>
    </message>
    <message>
        <source>a grid such as 4x2</source>
        <translation>网格（如 4x2）</translation>
    </message>
    <message>
        <source>a rate in Gflop/s</source>
        <translation>以 Gflop/s 计的性能</translation>
    </message>
    <message>
        <source>a list of up to 1000 node counts such as 1,2,4,8</source>
        <translation>最多 1000 个节点数组成的列表（如 1,2,4,8）</translation>
    </message>
    <message>
        <source>The name of the program is empty.</source>
        <translation>程序名称为空。</translation>
    </message>
    <message>
        <source>a map for no more ranks than the limit of {limit}</source>
        <translation>不超过 {limit} 个 rank（上限）的映射</translation>
    </message>
    <message>
        <source>a range of at least two P-states, such as 1-6</source>
        <translation>至少含两个 P-state 的范围（如 1-6）</translation>
    </message>
    <message>
        <source>a frequency in GHz</source>
        <translation>以 GHz 计的频率</translation>
    </message>
    <message>
        <source>The name does not end in .svg, .toml or .xml, so give one of these with --format: {known}.</source>
        <translation>名称不以 .svg、.toml 或 .xml 结尾，请用 --format 指定以下之一：{known}。</translation>
    </message>
    <message>
        <source>A virtual machine&apos;s addresses go only into the formats nccl and nccl-tree.</source>
        <translation>虚拟机的地址只能写入 nccl 和 nccl-tree 格式。</translation>
    </message>
    <message>
        <source>a node count from 1 to the limit of {limit}</source>
        <translation>从 1 到上限 {limit} 的节点数</translation>
    </message>
    <message>
        <source>Only one further view can be merged at a time; &quot;show -o FILE.toml&quot; saves the result.</source>
        <translation>一次只能再合并一个视图；“show -o FILE.toml”可保存结果。</translation>
    </message>
    <message>
        <source>a memory size with its unit, such as 40G or 1.5T</source>
        <translation>带单位的内存大小（如 40G 或 1.5T）</translation>
    </message>
    <message>
        <source>a port speed in Gbit/s, such as 200G or NDR</source>
        <translation>以 Gbit/s 计的端口速率（如 200G 或 NDR）</translation>
    </message>
    <message>
        <source>Say which node it is, with one of &quot;builtin&quot;, &quot;file&quot; and &quot;text&quot;.</source>
        <translation>请用“builtin”、“file”或“text”之一指明节点。</translation>
    </message>
    <message>
        <source>There is no built-in node &quot;{name}&quot;.</source>
        <translation>没有内置节点“{name}”。</translation>
    </message>
    <message>
        <source>The node is read from this file; write to another.</source>
        <translation>节点是从此文件读取的；请写入其他文件。</translation>
    </message>
    <message>
        <source>A project holds only UTF-8, and the node&apos;s text or a file&apos;s name is not.</source>
        <translation>项目只能包含 UTF-8，而节点文本或某个文件名不是 UTF-8。</translation>
    </message>
    <message>
        <source>A project that cannot be opened is never replaced. {reason}</source>
        <translation>无法打开的项目绝不会被替换。{reason}</translation>
    </message>
    <message>
        <source>a whole number from {least} to the limit of {most}</source>
        <translation>从 {least} 到上限 {most} 的整数</translation>
    </message>
    <message>
        <source>a list of numbers such as 0,8,16-17</source>
        <translation>数字列表（如 0,8,16-17）</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not text in UTF-8.</source>
        <translation>“{value}”不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>{count} x {each} = {all} GB/s, nominal</source>
        <translation>{count} x {each} = {all} GB/s，标称值</translation>
    </message>
    <message>
        <source>{count} x {each} = {all} GB/s</source>
        <translation>{count} x {each} = {all} GB/s</translation>
    </message>
    <message>
        <source>{time} ms, {entry}</source>
        <translation>{time} ms，{entry}</translation>
    </message>
    <message>
        <source>N = {n} on {p} x {q}</source>
        <translation>N = {n}，网格 {p} x {q}</translation>
    </message>
    <message>
        <source>Ranks on each node</source>
        <translation>每节点 rank 数</translation>
    </message>
    <message>
        <source>Cores of each rank</source>
        <translation>每 rank 核心数</translation>
    </message>
    <message>
        <source>Ports that ranks use</source>
        <translation>rank 使用的端口</translation>
    </message>
    <message>
        <source>Rings (predicted)</source>
        <translation>环（预测）</translation>
    </message>
    <message>
        <source>AllReduce of 4 GiB (predicted)</source>
        <translation>4 GiB 的 AllReduce（预测）</translation>
    </message>
    <message>
        <source>Best rings (in the model)</source>
        <translation>最优环（模型中）</translation>
    </message>
    <message>
        <source>{rate} GB/s</source>
        <translation>{rate} GB/s</translation>
    </message>
    <message>
        <source>HPL</source>
        <translation>HPL</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>{from} lists a link to {to}, which lists none back. NCCL and RCCL do not start on such a node.</source>
        <translation>{from} 列出了到 {to} 的链路，但后者没有列出反向链路。NCCL 和 RCCL 无法在这样的节点上启动。</translation>
    </message>
    <message>
        <source>Have the link checked, or correct the topology file.</source>
        <translation>请检修该链路，或更正拓扑文件。</translation>
    </message>
    <message>
        <source>{device} has {count}</source>
        <translation>{device} 有 {count} 条</translation>
    </message>
    <message>
        <source>Some GPUs have fewer {link} links than the {most} of their peers: {list}.</source>
        <translation>部分 GPU 的 {link} 链路少于其他 GPU 的 {most} 条：{list}。</translation>
    </message>
    <message>
        <source>Look for inactive links with nvidia-smi nvlink --status, and reset or reseat the GPU.</source>
        <translation>请用 nvidia-smi nvlink --status 查找未激活的链路，并重置或重新插拔 GPU。</translation>
    </message>
    <message>
        <source>Have the links or the bridges of these GPUs checked.</source>
        <translation>请检修这些 GPU 的链路或桥接器。</translation>
    </message>
    <message>
        <source>Some pairs of GPUs have neither a GPU link nor a PCI switch between them, so their traffic goes through the CPU.</source>
        <translation>部分 GPU 对之间既没有 GPU 链路也没有 PCI 交换芯片，因此其流量要经过 CPU。</translation>
    </message>
    <message>
        <source>If every collective has a large fixed cost, try NCCL_P2P_DISABLE=1.</source>
        <translation>若每次集合通信都有很大的固定开销，请尝试 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
        <source>NCCL then copies through shared memory. NCCL_P2P_LEVEL=PHB is faster on some hosts and slower on others, so measure it.</source>
        <translation>NCCL 因此会通过共享内存复制。NCCL_P2P_LEVEL=PHB 在有些主机上更快，有些则更慢，请实测。</translation>
    </message>
    <message>
        <source>These fabric ports are down, so no rank gets them: {ports}.</source>
        <translation>以下互连网络端口已断开，不会分配给任何 rank：{ports}。</translation>
    </message>
    <message>
        <source>Check them with ibstat. If they were down only when the file was made, give --assume-up.</source>
        <translation>请用 ibstat 检查。若它们只是在生成文件时断开，请指定 --assume-up。</translation>
    </message>
    <message>
        <source>{device} has {link} where its siblings have {usual}</source>
        <translation>{device} 为 {link}，而同类设备为 {usual}</translation>
    </message>
    <message>
        <source>A port is slower than others of its model: {list}.</source>
        <translation>有端口比同型号的其他端口慢：{list}。</translation>
    </message>
    <message>
        <source>Check its cable and the switch&apos;s port with ibstat or ethtool.</source>
        <translation>请用 ibstat 或 ethtool 检查其线缆和交换机端口。</translation>
    </message>
    <message>
        <source>GPUDirect is off on {off} of {all} GPUs.</source>
        <translation>{all} 个 GPU 中有 {off} 个的 GPUDirect 已关闭。</translation>
    </message>
    <message>
        <source>GPUDirect is off on {off} of {all} NICs.</source>
        <translation>{all} 块网卡中有 {off} 块的 GPUDirect 已关闭。</translation>
    </message>
    <message>
        <source>Traffic to the network then goes through the CPU and shares the switches&apos; uplinks, so rings may use fewer NICs, and LL128 is off.</source>
        <translation>到网络的流量因此要经过 CPU，并共用交换芯片的上行链路，环可能会使用更少的网卡，LL128 也会关闭。</translation>
    </message>
    <message>
        <source>Use a kernel and drivers with peer memory or DMA-BUF, and make the file again.</source>
        <translation>请使用支持 peer memory 或 DMA-BUF 的内核和驱动，然后重新生成文件。</translation>
    </message>
    <message>
        <source>Load the nvidia-peermem module, or use a kernel and driver with DMA-BUF, and make the file again.</source>
        <translation>请加载 nvidia-peermem 模块，或使用支持 DMA-BUF 的内核和驱动，然后重新生成文件。</translation>
    </message>
    <message>
        <source>Every GPU and NIC hangs directly on the CPU, as in a virtual machine that hides the PCI tree. No GPU has a near NIC, so NCCL turns GPUDirect and LL128 off, even where the driver offers it.</source>
        <translation>所有 GPU 和网卡都直接挂在 CPU 下，像是隐藏了 PCI 树的虚拟机。没有 GPU 拥有邻近的网卡，因此即使驱动支持，NCCL 也会关闭 GPUDirect 和 LL128。</translation>
    </message>
    <message>
        <source>Set NCCL_TOPO_FILE to a file made from the host&apos;s topology: clustertune show HOST --format nccl-tree --vm GUEST -o topo.xml.</source>
        <translation>请将 NCCL_TOPO_FILE 设为根据宿主机拓扑生成的文件：clustertune show HOST --format nccl-tree --vm GUEST -o topo.xml。</translation>
    </message>
    <message>
        <source>Most GPUs have {count} near NICs, but {devices} has fewer, so it shares a NIC or uses a far one.</source>
        <translation>多数 GPU 有 {count} 块邻近网卡，但 {devices} 较少，因此要共用网卡或使用较远的网卡。</translation>
    </message>
    <message>
        <source>Look for a card that is missing from lspci, or that sits in another slot than on its peers.</source>
        <translation>请检查是否有卡未出现在 lspci 中，或所在槽位与同类节点不同。</translation>
    </message>
    <message>
        <source>GPUs {numbers} have no usable NIC in their NUMA node, so they use the nearest one elsewhere.</source>
        <translation>GPU {numbers} 所在的 NUMA 节点没有可用网卡，因此使用别处最近的网卡。</translation>
    </message>
    <message>
        <source>Some NUMA nodes have less memory than the {most} of others, and so fewer working channels: {list}.</source>
        <translation>部分 NUMA 节点的内存少于其他节点的 {most}，因此工作的内存通道也更少：{list}。</translation>
    </message>
    <message>
        <source>Look for a failed or missing module with dmidecode -t memory.</source>
        <translation>请用 dmidecode -t memory 查找故障或缺失的内存条。</translation>
    </message>
    <message>
        <source>Several PCI devices share an address, and each is kept as a device of its own: {addresses}.</source>
        <translation>多个 PCI 设备共用同一地址，已各自保留为独立设备：{addresses}。</translation>
    </message>
    <message>
        <source>CPUs {list} were offline or outside the cgroup in which the file was made, so no rank gets them.</source>
        <translation>生成文件时 CPU {list} 处于离线状态或不在所用的 cgroup 内，因此不会分配给任何 rank。</translation>
    </message>
    <message>
        <source>If jobs may use them, run lstopo in a job that has the whole node.</source>
        <translation>若作业可以使用它们，请在独占整个节点的作业中运行 lstopo。</translation>
    </message>
    <message>
        <source>The file does not say what {count} of its PCI devices are, so they are left out.</source>
        <translation>文件未说明其中 {count} 个 PCI 设备是什么，因此已将其排除。</translation>
    </message>
    <message>
        <source>Add the XML of lstopo with --with, or use the file that NCCL writes to NCCL_TOPO_DUMP_FILE.</source>
        <translation>请用 --with 添加 lstopo 的 XML，或使用 NCCL 写入 NCCL_TOPO_DUMP_FILE 的文件。</translation>
    </message>
    <message>
        <source>{device} has {link} above devices with {rate} GB/s</source>
        <translation>{device} 为 {link}，而其下游设备为 {rate} GB/s</translation>
    </message>
    <message>
        <source>A PCI link is narrower or slower than it should be: {list}.</source>
        <translation>有 PCI 链路的宽度或速率低于应有水平：{list}。</translation>
    </message>
    <message>
        <source>Compare LnkSta with LnkCap in lspci -vv, then reseat the card or check its slot in the BIOS.</source>
        <translation>请在 lspci -vv 中比较 LnkSta 与 LnkCap，然后重新插拔该卡，或在 BIOS 中检查其槽位。</translation>
    </message>
    <message>
        <source>A PCI link is slow, but no route between GPUs or from a GPU to its NIC uses it: {list}.</source>
        <translation>有 PCI 链路较慢，但 GPU 之间以及 GPU 到其网卡的路径都不经过它：{list}。</translation>
    </message>
    <message>
        <source>{ports} can carry {rate} GB/s in a slot with {link}</source>
        <translation>{ports} 可达 {rate} GB/s，而所在槽位为 {link}</translation>
    </message>
    <message>
        <source>The ports of a NIC are faster than its PCI link: {list}.</source>
        <translation>有网卡的端口比其 PCI 链路更快：{list}。</translation>
    </message>
    <message>
        <source>Move the card to a wider or newer slot, or expect no more than the slot gives.</source>
        <translation>请将该卡移到更宽或更新的槽位，否则带宽不会超过该槽位的能力。</translation>
    </message>
    <message>
        <source>The speed of the PCI link of {devices} is not known. NCCL takes 12 GB/s for such a link, whatever it can do.</source>
        <translation>{devices} 的 PCI 链路速率未知。无论实际能力如何，NCCL 都将此类链路按 12 GB/s 计。</translation>
    </message>
    <message>
        <source>In a virtual machine, give NCCL the real speeds in an NCCL_TOPO_FILE.</source>
        <translation>在虚拟机中，请通过 NCCL_TOPO_FILE 向 NCCL 提供真实速率。</translation>
    </message>
    <message>
        <source>lstopo saw the PCI link of some GPUs at the low speed to which an idle GPU drops. They are taken to run at full speed under load.</source>
        <translation>lstopo 看到部分 GPU 的 PCI 链路处于空闲时降到的低速率。假定它们在负载下会全速运行。</translation>
    </message>
    <message>
        <source>The script of &quot;clustertune collect&quot; records the speed that a link can reach.</source>
        <translation>“clustertune collect”的脚本会记录链路可达到的速率。</translation>
    </message>
    <message>
        <source>The file lacks the speed of some PCI links, so each is taken to run as fast as its device can.</source>
        <translation>文件缺少部分 PCI 链路的速率，因此假定它们以设备支持的最高速率运行。</translation>
    </message>
    <message>
        <source>The file lists CPUs but not cores. From their numbers, CPU c and CPU c + {distance} are taken to be one core.</source>
        <translation>文件列出了 CPU 但没有核心。根据编号，假定 CPU c 与 CPU c + {distance} 属于同一核心。</translation>
    </message>
    <message>
        <source>The file does not group its CPUs into cores, so each CPU is taken to be a core.</source>
        <translation>文件未将 CPU 按核心分组，因此假定每个 CPU 就是一个核心。</translation>
    </message>
    <message>
        <source>The XML of lstopo has the real cores.</source>
        <translation>lstopo 的 XML 包含真实的核心信息。</translation>
    </message>
    <message>
        <source>The file lists only some of the node&apos;s CPUs, those of NUMA nodes {list}, so the others get no rank. NCCL and nvidia-smi leave out NUMA nodes without a device.</source>
        <translation>文件只列出了节点的部分 CPU（属于 NUMA 节点 {list}），因此其余 CPU 不会分配 rank。NCCL 和 nvidia-smi 会略去没有设备的 NUMA 节点。</translation>
    </message>
    <message>
        <source>The file does not label the NUMA nodes that have no CPUs of their own. On a Xeon Max they are taken for HBM.</source>
        <translation>文件未标注那些没有自己 CPU 的 NUMA 节点。在 Xeon Max 上假定它们是 HBM。</translation>
    </message>
    <message>
        <source>The node has {size} of memory, as given. It is taken to be spread evenly over the NUMA nodes.</source>
        <translation>按指定值，节点内存为 {size}。假定其均匀分布在各 NUMA 节点上。</translation>
    </message>
    <message>
        <source>{link} as on that model&apos;s usual board</source>
        <translation>{link} 的连接方式与该型号的常见基板相同</translation>
    </message>
    <message>
        <source>{link} x{count} between every two GPUs</source>
        <translation>每两个 GPU 之间有 {link} x{count}</translation>
    </message>
    <message>
        <source>{link} x{count} from each GPU to an NVSwitch</source>
        <translation>每个 GPU 到 NVSwitch 有 {link} x{count}</translation>
    </message>
    <message>
        <source>{link} from each GPU to its CPU and to the other GPUs of that CPU</source>
        <translation>每个 GPU 到其 CPU 及该 CPU 的其他 GPU 有 {link}</translation>
    </message>
    <message>
        <source>that there are none</source>
        <translation>没有 GPU 链路</translation>
    </message>
    <message>
        <source>{why} For {count} x {model} we assume {links}.</source>
        <translation>{why}对于 {count} x {model}，假设：{links}。</translation>
    </message>
    <message>
        <source>The topology dump of NCCL or RCCL (NCCL_TOPO_DUMP_FILE) has the real links.</source>
        <translation>NCCL 或 RCCL 的拓扑转储（NCCL_TOPO_DUMP_FILE）包含真实的链路。</translation>
    </message>
    <message>
        <source>The file links every two GPUs alike, which this hardware does not do.</source>
        <translation>文件中任意两个 GPU 的连接方式都相同，但此硬件并非如此。</translation>
    </message>
    <message>
        <source>The file lists no GPU links.</source>
        <translation>文件未列出 GPU 链路。</translation>
    </message>
    <message>
        <source>The GPUs are {model}, as given.</source>
        <translation>按指定值，GPU 型号为 {model}。</translation>
    </message>
    <message>
        <source>Each GPU has {size} of memory, as given.</source>
        <translation>按指定值，每个 GPU 的显存为 {size}。</translation>
    </message>
    <message>
        <source>The file gives no GPU memory, so each {model} is taken to have its usual {size}.</source>
        <translation>文件未给出显存大小，因此假定每个 {model} 为常见的 {size}。</translation>
    </message>
    <message>
        <source>Give --gpu-memory if it is another size.</source>
        <translation>若大小不同，请指定 --gpu-memory。</translation>
    </message>
    <message>
        <source>Each {model} is taken to reach its CPU by a C2C link of {rate} GB/s.</source>
        <translation>假定每个 {model} 通过 {rate} GB/s 的 C2C 链路连接其 CPU。</translation>
    </message>
    <message>
        <source>The node has GPUs of several makers. Only those of one, {maker}, get ranks.</source>
        <translation>该节点有多个厂商的 GPU。只有 {maker} 的 GPU 会分配 rank。</translation>
    </message>
    <message>
        <source>The file does not name a known GPU. It is taken to be of the generation of the {model} ({architecture}).</source>
        <translation>文件未给出已知的 GPU 型号。假定它与 {model} 同代（{architecture}）。</translation>
    </message>
    <message>
        <source>It is taken to have no GPU links.</source>
        <translation>假定它没有 GPU 链路。</translation>
    </message>
    <message>
        <source>The file gives neither the model nor the speed of some ports, so they are taken to run at {speed}, which is usual for such a node.</source>
        <translation>文件未给出部分端口的型号和速率，因此假定它们以此类节点常见的 {speed} 运行。</translation>
    </message>
    <message>
        <source>Give --nic-speed if ibstat or ethtool shows another.</source>
        <translation>若 ibstat 或 ethtool 显示的不同，请指定 --nic-speed。</translation>
    </message>
    <message>
        <source>Each port that the job uses runs at {speed}, as given.</source>
        <translation>按指定值，作业使用的每个端口均以 {speed} 运行。</translation>
    </message>
    <message>
        <source>The file gives no port speed, so each {model} is taken to run at its highest, {speed}.</source>
        <translation>文件未给出端口速率，因此假定每个 {model} 以其最高速率 {speed} 运行。</translation>
    </message>
    <message>
        <source>The file does not say whether GPUDirect RDMA works, so it is taken to work wherever the hardware allows it.</source>
        <translation>文件未说明 GPUDirect RDMA 是否可用，因此假定只要硬件允许即可用。</translation>
    </message>
    <message>
        <source>The topology dump of NCCL or RCCL (NCCL_TOPO_DUMP_FILE) shows it as gdr.</source>
        <translation>NCCL 或 RCCL 的拓扑转储（NCCL_TOPO_DUMP_FILE）以 gdr 表示此项。</translation>
    </message>
    <message>
        <source>Ports that the file shows as down are taken to be up, as given.</source>
        <translation>按指定，文件中显示为断开的端口均视为已连通。</translation>
    </message>
    <message>
        <source>The node has more hardware threads than the limit of {limit}.</source>
        <translation>节点的硬件线程数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must list CPUs, such as &quot;0-7,64-71&quot;.</source>
        <translation>“{key}”的值必须是 CPU 列表，如 &quot;0-7,64-71&quot;。</translation>
    </message>
    <message>
        <source>The list is longer than the limit of {limit}.</source>
        <translation>列表长度超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The {cores} cores of a package do not divide into caches of {size}.</source>
        <translation>一个插槽的 {cores} 个核心无法按每 {size} 个共用一个缓存均分。</translation>
    </message>
    <message>
        <source>A package needs CPUs, and none that another package has.</source>
        <translation>插槽必须有 CPU，且不能与其他插槽重复。</translation>
    </message>
    <message>
        <source>The node needs at least one NUMA node.</source>
        <translation>节点至少需要一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>The lists of &quot;threads&quot; must be equally long, and name no CPU twice.</source>
        <translation>“threads”的各列表必须等长，且 CPU 不能重复。</translation>
    </message>
    <message>
        <source>CPUs {list} are in no core.</source>
        <translation>CPU {list} 不属于任何核心。</translation>
    </message>
    <message>
        <source>Two NUMA nodes are called {name}.</source>
        <translation>有两个 NUMA 节点都名为 {name}。</translation>
    </message>
    <message>
        <source>Say what shares each cache, with either &quot;cores&quot; or &quot;cpus&quot;.</source>
        <translation>请用“cores”或“cpus”之一说明每个缓存由谁共用。</translation>
    </message>
    <message>
        <source>A cache needs CPUs, and none that another of its row has.</source>
        <translation>缓存必须有 CPU，且不能与同一行的其他缓存重复。</translation>
    </message>
    <message>
        <source>This is a project, not a node; give it to &quot;clustertune tune&quot; or open it in the window.</source>
        <translation>这是项目而非节点；请交给“clustertune tune”，或在窗口中打开。</translation>
    </message>
    <message>
        <source>This TOML is not a node description: it has neither &quot;format&quot; nor [cpu].</source>
        <translation>此 TOML 不是节点描述：既没有“format”也没有 [cpu]。</translation>
    </message>
    <message>
        <source>The node has no NUMA node {name} that a device could hang on.</source>
        <translation>该节点没有可挂接设备的 NUMA 节点 {name}。</translation>
    </message>
    <message>
        <source>No switch named &quot;{name}&quot; is listed before this.</source>
        <translation>此前没有列出名为“{name}”的交换芯片。</translation>
    </message>
    <message>
        <source>Say where this device hangs, with either &quot;numa&quot; or &quot;switch&quot;.</source>
        <translation>请用“numa”或“switch”之一说明此设备挂在何处。</translation>
    </message>
    <message>
        <source>The value of &quot;cpus&quot; must list CPUs of the device&apos;s NUMA node, which has {list}.</source>
        <translation>“cpus”的值必须列出设备所在 NUMA 节点的 CPU，该 NUMA 节点有 {list}。</translation>
    </message>
    <message>
        <source>Two switches have the name &quot;{name}&quot;.</source>
        <translation>有两个交换芯片都名为“{name}”。</translation>
    </message>
    <message>
        <source>Two GPUs have the number {number}.</source>
        <translation>有两个 GPU 的编号都是 {number}。</translation>
    </message>
    <message>
        <source>Each pair must be two different GPUs of the list, counted from 0, and a number of links.</source>
        <translation>每个配对必须是列表中两个不同的 GPU（从 0 起计）加链路数。</translation>
    </message>
    <message>
        <source>Each row must be a GPU of the list, counted from 0, and a number of links.</source>
        <translation>每一行必须是列表中的一个 GPU（从 0 起计）加链路数。</translation>
    </message>
    <message>
        <source>Two NICs have the name &quot;{name}&quot;.</source>
        <translation>有两块网卡都名为“{name}”。</translation>
    </message>
    <message>
        <source>Two ports have the number {number}.</source>
        <translation>有两个端口的编号都是 {number}。</translation>
    </message>
    <message>
        <source>With &quot;ports&quot;, the key &quot;{key}&quot; belongs to each port.</source>
        <translation>使用“ports”时，键“{key}”应写在每个端口中。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>NUMA node without a number</source>
        <translation>无编号的 NUMA 节点</translation>
    </message>
    <message>
        <source>NUMA {number} (HBM)</source>
        <translation>NUMA {number}（HBM）</translation>
    </message>
    <message>
        <source>NUMA {number} (GPU)</source>
        <translation>NUMA {number}（GPU）</translation>
    </message>
    <message>
        <source>NUMA {number} (CXL)</source>
        <translation>NUMA {number}（CXL）</translation>
    </message>
    <message>
        <source>NUMA {number}</source>
        <translation>NUMA {number}</translation>
    </message>
    <message>
        <source>Switch {number}</source>
        <translation>交换芯片 {number}</translation>
    </message>
    <message>
        <source>CXL memory</source>
        <translation>CXL 内存</translation>
    </message>
    <message>
        <source>PCI device</source>
        <translation>PCI 设备</translation>
    </message>
    <message>
        <source>PCI link</source>
        <translation>PCI 链路</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI 地址</translation>
    </message>
    <message>
        <source>PCI id</source>
        <translation>PCI ID</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>Nearest CPUs</source>
        <translation>最近的 CPU</translation>
    </message>
    <message>
        <source>x{count}, assumed</source>
        <translation>x{count}，假设</translation>
    </message>
    <message>
        <source>{link} to {end}</source>
        <translation>到 {end} 的 {link}</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>GPUDirect</source>
        <translation>GPUDirect</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Tiles or partitions</source>
        <translation>Tile 或分区</translation>
    </message>
    <message>
        <source>Device names</source>
        <translation>设备名称</translation>
    </message>
    <message>
        <source>C2C to CPU</source>
        <translation>到 CPU 的 C2C</translation>
    </message>
    <message>
        <source>Port {name}</source>
        <translation>端口 {name}</translation>
    </message>
    <message>
        <source>speed unknown</source>
        <translation>速率未知</translation>
    </message>
    <message>
        <source>GPUDirect {state}</source>
        <translation>GPUDirect {state}</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>{count} x {item}</source>
        <translation>{count} x {item}</translation>
    </message>
    <message>
        <source>HBM</source>
        <translation>HBM</translation>
    </message>
    <message>
        <source>Other memory</source>
        <translation>其他内存</translation>
    </message>
    <message>
        <source>{link} through NVSwitch</source>
        <translation>{link}，经 NVSwitch</translation>
    </message>
    <message>
        <source>{link}, direct</source>
        <translation>{link}，直连</translation>
    </message>
    <message>
        <source>Package {number}</source>
        <translation>插槽 {number}</translation>
    </message>
    <message>
        <source>L{level} cache</source>
        <translation>L{level} 缓存</translation>
    </message>
    <message>
        <source>Core with CPU {cpu}</source>
        <translation>CPU {cpu} 所在核心</translation>
    </message>
    <message>
        <source>GPU {number}</source>
        <translation>GPU {number}</translation>
    </message>
    <message>
        <source>NVSwitch</source>
        <translation>NVSwitch</translation>
    </message>
    <message>
        <source>{list} and {count} more</source>
        <translation>{list} 及另外 {count} 个</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Speed class, 0 is slowest</source>
        <translation>速度等级（0 最慢）</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>NUMA nodes</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Hardware threads</source>
        <translation>硬件线程</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>预留 CPU</translation>
    </message>
    <message>
        <source>unknown model</source>
        <translation>未知型号</translation>
    </message>
    <message>
        <source>GPU links</source>
        <translation>GPU 链路</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Version of {part}</source>
        <translation>{part} 版本</translation>
    </message>
    <message>
        <source>rate unknown</source>
        <translation>速率未知</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Omni-Path</source>
        <translation>Omni-Path</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Slingshot</translation>
    </message>
    <message>
        <source>EFA</source>
        <translation>EFA</translation>
    </message>
    <message>
        <source>RoCE</source>
        <translation>RoCE</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>以太网</translation>
    </message>
    <message>
        <source>Processor family and model</source>
        <translation>处理器系列和型号</translation>
    </message>
    <message>
        <source>CXL devices</source>
        <translation>CXL 设备</translation>
    </message>
    <message>
        <source>Memory of {device}</source>
        <translation>{device} 的内存</translation>
    </message>
    <message>
        <source>CPUs of {device}</source>
        <translation>{device} 的 CPU</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>PCI address of {device}</source>
        <translation>{device} 的 PCI 地址</translation>
    </message>
    <message>
        <source>PCI link of {device}</source>
        <translation>{device} 的 PCI 链路</translation>
    </message>
    <message>
        <source>NUMA node of {device}</source>
        <translation>{device} 的 NUMA 节点</translation>
    </message>
    <message>
        <source>Nearest CPUs of {device}</source>
        <translation>离 {device} 最近的 CPU</translation>
    </message>
    <message>
        <source>Model of {device}</source>
        <translation>{device} 的型号</translation>
    </message>
    <message>
        <source>GPUDirect of {device}</source>
        <translation>{device} 的 GPUDirect</translation>
    </message>
    <message>
        <source>Compute units of {device}</source>
        <translation>{device} 的计算单元</translation>
    </message>
    <message>
        <source>Tiles or partitions of {device}</source>
        <translation>{device} 的 tile 或分区</translation>
    </message>
    <message>
        <source>Number of {device}</source>
        <translation>{device} 的编号</translation>
    </message>
    <message>
        <source>Links from {device} to {other}</source>
        <translation>{device} 到 {other} 的链路</translation>
    </message>
    <message>
        <source>up</source>
        <translation>连通</translation>
    </message>
    <message>
        <source>Network of {device}</source>
        <translation>{device} 的网络</translation>
    </message>
    <message>
        <source>Ports of {device}</source>
        <translation>{device} 的端口</translation>
    </message>
    <message>
        <source>Name of {device}</source>
        <translation>{device} 的名称</translation>
    </message>
    <message>
        <source>State of {device}</source>
        <translation>{device} 的状态</translation>
    </message>
    <message>
        <source>Speed of {device}</source>
        <translation>{device} 的速率</translation>
    </message>
    <message>
        <source>a PCI switch</source>
        <translation>PCI 交换芯片</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>What joins {device} and {other}</source>
        <translation>{device} 与 {other} 的连接方式</translation>
    </message>
    <message>
        <source>{what}: {second} instead of {first}</source>
        <translation>{what}：{second}，而非 {first}</translation>
    </message>
    <message>
        <source>{odd} differs from the {count} nodes like {usual}. {why}.</source>
        <translation>{odd} 与 {usual} 等 {count} 个节点不同。{why}。</translation>
    </message>
    <message>
        <source>{odd} differs from {usual}. {why}.</source>
        <translation>{odd} 与 {usual} 不同。{why}。</translation>
    </message>
    <message>
        <source>A job is laid out for one kind of node, and its collectives run at the pace of the slowest. Repair these nodes, or exclude them.</source>
        <translation>作业只按一种节点布局，且集合通信的速度取决于最慢的节点。请修复或排除这些节点。</translation>
    </message>
    <message>
        <source>Give at least two nodes, or a folder that holds them.</source>
        <translation>请提供至少两个节点，或包含它们的文件夹。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Differs from the first group in</source>
        <translation>与第一组的差异</translation>
    </message>
    <message>
        <source>The first object of an hwloc topology must be a Machine.</source>
        <translation>hwloc 拓扑的第一个对象必须是 Machine。</translation>
    </message>
    <message>
        <source>This object is outside the Machine.</source>
        <translation>此对象位于 Machine 之外。</translation>
    </message>
    <message>
        <source>2.0 or 3.0</source>
        <translation>版本 2.0 或 3.0</translation>
    </message>
    <message>
        <source>{object} has no {attribute}.</source>
        <translation>{object} 没有 {attribute}。</translation>
    </message>
    <message>
        <source>hexadecimal words of 32 bits between commas</source>
        <translation>以逗号分隔的 32 位十六进制字</translation>
    </message>
    <message>
        <source>The {set} of {object} is not within its {complete}.</source>
        <translation>{object} 的 {set} 不在其 {complete} 之内。</translation>
    </message>
    <message>
        <source>one of hwloc&apos;s object types</source>
        <translation>一种 hwloc 对象类型</translation>
    </message>
    <message>
        <source>{object} cannot be inside the object that holds it.</source>
        <translation>{object} 不能位于当前包含它的对象之内。</translation>
    </message>
    <message>
        <source>The cpuset of {object} holds CPUs {listed}, but the PUs inside it are {found}.</source>
        <translation>{object} 的 cpuset 包含 CPU {listed}，但其中的 PU 为 {found}。</translation>
    </message>
    <message>
        <source>{object} has no PU.</source>
        <translation>{object} 没有 PU。</translation>
    </message>
    <message>
        <source>{object} is listed twice.</source>
        <translation>{object} 被列出了两次。</translation>
    </message>
    <message>
        <source>The set of {object} does not match its os_index.</source>
        <translation>{object} 的集合与其 os_index 不符。</translation>
    </message>
    <message>
        <source>With {object} the node is over the limit of {limit} such objects.</source>
        <translation>加上 {object} 后，节点中此类对象的数量超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The depth and cache_type of {object} do not match its type.</source>
        <translation>{object} 的 depth 和 cache_type 与其类型不符。</translation>
    </message>
    <message>
        <source>{object} is an I/O object, which cannot have a cpuset or a nodeset.</source>
        <translation>{object} 是 I/O 对象，不能有 cpuset 或 nodeset。</translation>
    </message>
    <message>
        <source>0-1 or 1-1</source>
        <translation>下列之一：0-1 或 1-1</translation>
    </message>
    <message>
        <source>a range of buses such as 0000:[10-12]</source>
        <translation>总线范围（如 0000:[10-12]）</translation>
    </message>
    <message>
        <source>an address such as 0000:11:00.0</source>
        <translation>地址（如 0000:11:00.0）</translation>
    </message>
    <message>
        <source>a class and ids such as 0302 [10de:20b0] [10de:134f] a1</source>
        <translation>类别和 ID（如 0302 [10de:20b0] [10de:134f] a1）</translation>
    </message>
    <message>
        <source>The nodeset of {object} is not that of the NUMA nodes inside it.</source>
        <translation>{object} 的 nodeset 与其中的 NUMA 节点不符。</translation>
    </message>
    <message>
        <source>{object} has no CPU that may be used.</source>
        <translation>{object} 没有允许使用的 CPU。</translation>
    </message>
    <message>
        <source>{object} has no NUMA node that may be used.</source>
        <translation>{object} 没有允许使用的 NUMA 节点。</translation>
    </message>
    <message>
        <source>CPUs of this machine</source>
        <translation>本机的 CPU</translation>
    </message>
    <message>
        <source>The link matrix does not have as many rows and values as its nbobjs says.</source>
        <translation>链路矩阵的行数和数值个数与其 nbobjs 不符。</translation>
    </message>
    <message>
        <source>The link matrix holds &quot;{value}&quot;, which is not a bandwidth in MB/s.</source>
        <translation>链路矩阵含有“{value}”，它不是以 MB/s 计的带宽。</translation>
    </message>
    <message>
        <source>The link matrix names the object {object}, which the file lacks or the matrix names twice.</source>
        <translation>链路矩阵指定了对象 {object}，但文件中没有该对象，或矩阵重复指定了它。</translation>
    </message>
    <message>
        <source>The file lacks ROCm&apos;s GPU numbers, so they are taken to follow the PCI addresses, which they need not.</source>
        <translation>文件缺少 ROCm 的 GPU 编号，因此假定编号按 PCI 地址排列，但实际未必如此。</translation>
    </message>
    <message>
        <source>Compare with rocm-smi --showbus, or use an lstopo that was built with ROCm.</source>
        <translation>请与 rocm-smi --showbus 比较，或使用编译时启用了 ROCm 的 lstopo。</translation>
    </message>
    <message>
        <source>hwloc could not examine this machine.</source>
        <translation>hwloc 无法检测本机。</translation>
    </message>
    <message>
        <source>hwloc cannot make a machine of the objects in this file.</source>
        <translation>hwloc 无法用此文件中的对象构成一台机器。</translation>
    </message>
    <message>
        <source>hwloc XML needs the node&apos;s CPUs, and the file lists none; add them with --with.</source>
        <translation>hwloc XML 需要节点的 CPU，但文件中没有列出；请用 --with 添加。</translation>
    </message>
    <message>
        <source>NVn, XGMIn, XLn: n GPU links. PIX: one PCI switch. PXB: several. PHB: through the CPU. NODE: between its host bridges. SYS: between NUMA nodes.</source>
        <translation>NVn、XGMIn、XLn：n 条 GPU 链路。PIX：一个 PCI 交换芯片。PXB：多个。PHB：经过 CPU。NODE：跨其主桥。SYS：跨 NUMA 节点。</translation>
    </message>
    <message>
        <source>{what}: {base} has {ours}, but {other} has {theirs}. That of {used} is used.</source>
        <translation>{what}：{base} 中为 {ours}，而 {other} 中为 {theirs}。采用 {used} 的值。</translation>
    </message>
    <message>
        <source>Check that both were made on the same node, with all of its devices.</source>
        <translation>请确认两者是在同一节点上生成的，且包含其全部设备。</translation>
    </message>
    <message>
        <source>The processor&apos;s maker</source>
        <translation>处理器厂商</translation>
    </message>
    <message>
        <source>The CPUs of {device}</source>
        <translation>{device} 的 CPU</translation>
    </message>
    <message>
        <source>The NUMA node of {device}</source>
        <translation>{device} 的 NUMA 节点</translation>
    </message>
    <message>
        <source>The PCI id of {device}</source>
        <translation>{device} 的 PCI ID</translation>
    </message>
    <message>
        <source>The PCI link of {device}</source>
        <translation>{device} 的 PCI 链路</translation>
    </message>
    <message>
        <source>The number of links between {device} and {other}</source>
        <translation>{device} 与 {other} 之间的链路数</translation>
    </message>
    <message>
        <source>The name of {device}</source>
        <translation>{device} 的名称</translation>
    </message>
    <message>
        <source>The speed of {device}</source>
        <translation>{device} 的速率</translation>
    </message>
    <message>
        <source>The state of {device}</source>
        <translation>{device} 的状态</translation>
    </message>
    <message>
        <source>The number of GPUs</source>
        <translation>GPU 数量</translation>
    </message>
    <message>
        <source>The GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>none at that address</source>
        <translation>该地址上无设备</translation>
    </message>
    <message>
        <source>The NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>no such card</source>
        <translation>无此卡</translation>
    </message>
    <message>
        <source>CPUs {list} cannot be reserved, because the node has only {cpus}.</source>
        <translation>无法预留 CPU {list}，因为该节点只有 {cpus}。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is neither a file nor a built-in node; those are live, {known}.</source>
        <translation>“{name}”既不是文件也不是内置节点；内置节点有 live、{known}。</translation>
    </message>
    <message>
        <source>This is not the node as it is, but a what-if: {edits}.</source>
        <translation>这不是节点的实际状态，而是推演：{edits}。</translation>
    </message>
    <message>
        <source>The node has no &quot;{name}&quot;; its parts are {known}.</source>
        <translation>该节点没有“{name}”；其部件有 {known}。</translation>
    </message>
    <message>
        <source>PCI {rate} GB/s</source>
        <translation>PCI {rate} GB/s</translation>
    </message>
    <message>
        <source>CPUs {list}</source>
        <translation>CPU {list}</translation>
    </message>
    <message>
        <source>The report lacks its last line; it was probably cut off.</source>
        <translation>报告缺少最后一行，可能已被截断。</translation>
    </message>
    <message>
        <source>A second report starts here; keep one host in each file.</source>
        <translation>第二份报告从此处开始；每个文件请只保留一台主机。</translation>
    </message>
    <message>
        <source>This line should have {count} columns.</source>
        <translation>此行应有 {count} 列。</translation>
    </message>
    <message>
        <source>The report has no topology, because the host had neither lstopo nor nvidia-smi.</source>
        <translation>报告中没有拓扑，因为该主机上既没有 lstopo 也没有 nvidia-smi。</translation>
    </message>
    <message>
        <source>The state of a port must be one of {known}.</source>
        <translation>端口状态必须是 {known} 之一。</translation>
    </message>
    <message>
        <source>This &lt;system&gt; has no &lt;cpu&gt;, so it is not NCCL&apos;s topology XML.</source>
        <translation>此 &lt;system&gt; 中没有 &lt;cpu&gt;，因此不是 NCCL 的拓扑 XML。</translation>
    </message>
    <message>
        <source>A second host starts here; keep the &lt;cpu&gt; elements of one host_hash only.</source>
        <translation>第二台主机从此处开始；请只保留同一个 host_hash 的 &lt;cpu&gt; 元素。</translation>
    </message>
    <message>
        <source>The node has more NUMA nodes than the limit of {limit}.</source>
        <translation>节点的 NUMA 节点数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The node has more GPUs than the limit of {limit}.</source>
        <translation>节点的 GPU 数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>the number of links</source>
        <translation>链路数</translation>
    </message>
    <message>
        <source>A GPU has more links than the limit of {limit}.</source>
        <translation>某个 GPU 的链路数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The file gives no speed for {ports}. As NCCL does, we assume {speed}.</source>
        <translation>文件未给出 {ports} 的速率。与 NCCL 一样，此处假设为 {speed}。</translation>
    </message>
    <message>
        <source>Give --nic-speed if it is another.</source>
        <translation>若速率不同，请指定 --nic-speed。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is not a node topology: it is not hwloc XML, NCCL&apos;s topology XML, the output of &quot;nvidia-smi topo -m&quot; or a node description.</source>
        <translation>这不是节点拓扑：它不是 hwloc XML、NCCL 的拓扑 XML、“nvidia-smi topo -m”的输出或节点描述。</translation>
    </message>
    <message>
        <source>This is NCCL&apos;s graph dump, not a topology; the topology is the file that NCCL_TOPO_DUMP_FILE names.</source>
        <translation>这是 NCCL 的图转储，而非拓扑；拓扑是 NCCL_TOPO_DUMP_FILE 指定的文件。</translation>
    </message>
    <message>
        <source>This XML is not a node topology: its root is &lt;{root}&gt;, where hwloc has &lt;topology&gt; and NCCL &lt;system&gt;.</source>
        <translation>此 XML 不是节点拓扑：其根元素为 &lt;{root}&gt;，而 hwloc 的是 &lt;topology&gt;，NCCL 的是 &lt;system&gt;。</translation>
    </message>
    <message>
        <source>The node has {count} {parts}, which is over the limit of {limit}.</source>
        <translation>节点的“{parts}”数量为 {count}，超过上限 {limit}。</translation>
    </message>
    <message>
        <source>hardware threads</source>
        <translation>硬件线程</translation>
    </message>
    <message>
        <source>network ports</source>
        <translation>网络端口</translation>
    </message>
    <message>
        <source>The file mixes the output of several tasks; run lstopo with one task.</source>
        <translation>文件混有多个任务的输出；请只用一个任务运行 lstopo。</translation>
    </message>
    <message>
        <source>The file has more elements than the limit of {limit}.</source>
        <translation>文件中的元素数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The file ends before its XML does; it was probably cut off.</source>
        <translation>文件在 XML 结束之前就结束了，可能已被截断。</translation>
    </message>
    <message>
        <source>The XML is damaged ({reason}).</source>
        <translation>XML 已损坏（{reason}）。</translation>
    </message>
    <message>
        <source>A second topology starts here, but a file may hold only one.</source>
        <translation>第二个拓扑从此处开始，但一个文件只能包含一个。</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of {limit} levels.</source>
        <translation>XML 的嵌套深度超过 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>The attribute {name} is given twice.</source>
        <translation>属性 {name} 出现了两次。</translation>
    </message>
    <message>
        <source>The {attribute} of this &lt;{element}&gt; is &quot;{value}&quot;, but must be {expected}.</source>
        <translation>此 &lt;{element}&gt; 的 {attribute} 为“{value}”，但必须是{expected}。</translation>
    </message>
    <message>
        <source>This &lt;{element}&gt; has no {attribute}, which must be {expected}.</source>
        <translation>此 &lt;{element}&gt; 没有 {attribute}，该属性必须是{expected}。</translation>
    </message>
    <message>
        <source>a hexadecimal number</source>
        <translation>十六进制数</translation>
    </message>
    <message>
        <source>a number from 0 to {highest}</source>
        <translation>从 0 到 {highest} 的数</translation>
    </message>
    <message>
        <source>no PCI device</source>
        <translation>非 PCI 设备</translation>
    </message>
    <message>
        <source>between NUMA nodes</source>
        <translation>NUMA 节点之间</translation>
    </message>
    <message>
        <source>{from} to {to}</source>
        <translation>{from} 到 {to}</translation>
    </message>
    <message>
        <source>Name two different GPUs, NICs, switches or NUMA nodes, as in gpu0,mlx5_2.</source>
        <translation>请指定两个不同的 GPU、网卡、交换芯片或 NUMA 节点，如 gpu0,mlx5_2。</translation>
    </message>
    <message>
        <source>Narrowest link</source>
        <translation>最窄链路</translation>
    </message>
    <message>
        <source>Narrowest known link</source>
        <translation>已知的最窄链路</translation>
    </message>
    <message>
        <source>nvidia-smi ran with only some of the CPUs, as it does in a job, so its lists of CPUs are not used.</source>
        <translation>nvidia-smi 运行时只能使用部分 CPU（在作业中即是如此），因此不采用其 CPU 列表。</translation>
    </message>
    <message>
        <source>nvidia-smi seems to have cut its lists of CPUs short, so they are not used.</source>
        <translation>nvidia-smi 似乎截断了 CPU 列表，因此不予采用。</translation>
    </message>
    <message>
        <source>Add the XML of lstopo with --with.</source>
        <translation>请用 --with 添加 lstopo 的 XML。</translation>
    </message>
    <message>
        <source>nvidia-smi shows only how far apart devices are. The PCI switches, and any NVSwitch, are the simplest that give its matrix.</source>
        <translation>nvidia-smi 只显示设备之间的远近。所示的 PCI 交换芯片和 NVSwitch（若有）是能得出该矩阵的最简结构。</translation>
    </message>
    <message>
        <source>nvidia-smi does not say what its NICs are, so they are taken for InfiniBand.</source>
        <translation>nvidia-smi 未说明网卡类型，因此假定为 InfiniBand。</translation>
    </message>
    <message>
        <source>A second matrix starts here; keep the output of one nvidia-smi only.</source>
        <translation>第二个矩阵从此处开始；请只保留一次 nvidia-smi 的输出。</translation>
    </message>
    <message>
        <source>The header lists {device}, but its row is missing here.</source>
        <translation>表头列出了 {device}，但此处缺少它的行。</translation>
    </message>
    <message>
        <source>The header lacks {device}, which has a row here.</source>
        <translation>表头缺少 {device}，但此处有它的行。</translation>
    </message>
    <message>
        <source>The matrix has more devices than the limit of {limit}.</source>
        <translation>矩阵中的设备数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The header lists {device} twice.</source>
        <translation>表头两次列出了 {device}。</translation>
    </message>
    <message>
        <source>The row of {device} holds &quot;{word}&quot;, which is no kind of connection.</source>
        <translation>{device} 所在行含有“{word}”，它不是一种连接类型。</translation>
    </message>
    <message>
        <source>The row of {device} has {found} cells, but the header lists {wanted} devices.</source>
        <translation>{device} 所在行有 {found} 个单元格，但表头列出了 {wanted} 个设备。</translation>
    </message>
    <message>
        <source>{word} between {device} and {other} contradicts the rest of the matrix.</source>
        <translation>{device} 与 {other} 之间的 {word} 与矩阵的其余部分矛盾。</translation>
    </message>
    <message>
        <source>The row of {device} has more columns than the header.</source>
        <translation>{device} 所在行的列数多于表头。</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a list of CPUs or NUMA nodes.</source>
        <translation>“{text}”不是 CPU 或 NUMA 节点的列表。</translation>
    </message>
    <message>
        <source>There is no matrix of &quot;nvidia-smi topo -m&quot; here.</source>
        <translation>这里没有“nvidia-smi topo -m”的矩阵。</translation>
    </message>
    <message>
        <source>A device can go beside a GPU or NIC, below a switch, or on a NUMA node that has CPUs.</source>
        <translation>设备可以放在 GPU 或网卡旁边、交换芯片之下，或有 CPU 的 NUMA 节点上。</translation>
    </message>
    <message>
        <source>The node has none to copy, so name a model, as in &quot;add gpu numa0 model=h100&quot;.</source>
        <translation>该节点没有可复制的同类设备，请指定型号，如“add gpu numa0 model=h100”。</translation>
    </message>
    <message>
        <source>The node already has as many as the limit of {limit}.</source>
        <translation>该节点的此类设备数已达上限 {limit}。</translation>
    </message>
    <message>
        <source>Only a GPU or a NIC can be removed.</source>
        <translation>只能移除 GPU 或网卡。</translation>
    </message>
    <message>
        <source>Write it like &quot;{example}&quot;.</source>
        <translation>请写成“{example}”这样的形式。</translation>
    </message>
    <message>
        <source>The node has no such parts.</source>
        <translation>该节点没有此类部件。</translation>
    </message>
    <message>
        <source>Name the two ends of a GPU link, as in &quot;gpu0 gpu1&quot; or &quot;gpu0 nvswitch&quot;.</source>
        <translation>请指定 GPU 链路的两端，如“gpu0 gpu1”或“gpu0 nvswitch”。</translation>
    </message>
    <message>
        <source>There is no such link: this GPU is linked to &quot;nvswitch&quot;.</source>
        <translation>没有该链路：此 GPU 连接的是“nvswitch”。</translation>
    </message>
    <message>
        <source>There is no such link.</source>
        <translation>没有该链路。</translation>
    </message>
    <message>
        <source>a number of links</source>
        <translation>链路数</translation>
    </message>
    <message>
        <source>{device} has no &quot;{key}&quot; to set.</source>
        <translation>{device} 没有可设置的“{key}”。</translation>
    </message>
    <message>
        <source>on, off, up or down</source>
        <translation>下列之一：on、off、up 或 down</translation>
    </message>
    <message>
        <source>The link of {device} is not known, so give all of it, as in pcie=4x8.</source>
        <translation>{device} 的链路未知，请完整给出，如 pcie=4x8。</translation>
    </message>
    <message>
        <source>a PCIe generation from 1 to 6, a width of 1, 2, 4, 8 or 16, or both as in 4x16</source>
        <translation>有效的 PCIe 代数（1 到 6）、宽度（1、2、4、8 或 16）或两者的组合（如 4x16）</translation>
    </message>
    <message>
        <source>A what-if starts with one of {known}, as in &quot;remove gpu3&quot;.</source>
        <translation>推演须以 {known} 之一开头，如“remove gpu3”。</translation>
    </message>
    <message>
        <source>Add a GPU here</source>
        <translation>在此添加 GPU</translation>
    </message>
    <message>
        <source>Add a NIC here</source>
        <translation>在此添加网卡</translation>
    </message>
    <message>
        <source>PCI width</source>
        <translation>PCI 宽度</translation>
    </message>
    <message>
        <source>PCI speed</source>
        <translation>PCI 速率</translation>
    </message>
    <message>
        <source>Cut all links to</source>
        <translation>切断全部链路至</translation>
    </message>
    <message>
        <source>Cut one link to</source>
        <translation>切断一条链路至</translation>
    </message>
    <message>
        <source>Turn GPUDirect on</source>
        <translation>开启 GPUDirect</translation>
    </message>
    <message>
        <source>Turn GPUDirect off</source>
        <translation>关闭 GPUDirect</translation>
    </message>
    <message>
        <source>Bring it up</source>
        <translation>设为连通</translation>
    </message>
    <message>
        <source>Take it down</source>
        <translation>设为断开</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>Reserve cores {list}</source>
        <translation>预留核心 {list}</translation>
    </message>
    <message>
        <source>All NICs</source>
        <translation>所有网卡</translation>
    </message>
    <message>
        <source>Reserve the first core of each NUMA node</source>
        <translation>预留每个 NUMA 节点的首个核心</translation>
    </message>
    <message>
        <source>Free all reserved cores</source>
        <translation>释放所有预留核心</translation>
    </message>
    <message>
        <source>Remove {device}</source>
        <translation>移除 {device}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a device and its address in the guest, such as gpu0=0001:00:00.0.</source>
        <translation>“{text}”不是设备及其在虚拟机中的地址（如 gpu0=0001:00:00.0）。</translation>
    </message>
    <message>
        <source>Only GPUs and NICs have an address in the guest, and &quot;{text}&quot; names neither.</source>
        <translation>只有 GPU 和网卡在虚拟机中有地址，而“{text}”两者都不是。</translation>
    </message>
    <message>
        <source>The guest&apos;s file has no PCI addresses; use its lstopo XML or NCCL&apos;s dump.</source>
        <translation>虚拟机的文件中没有 PCI 地址；请使用其 lstopo XML 或 NCCL 的转储。</translation>
    </message>
    <message>
        <source>The host has {host} {kind} and the guest {guest}, so say which is which with --bus-id.</source>
        <translation>宿主机有 {host} 个 {kind}，而虚拟机有 {guest} 个，请用 --bus-id 指明对应关系。</translation>
    </message>
    <message>
        <source>Two devices would have the address {address} in the guest.</source>
        <translation>虚拟机中会有两个设备使用地址 {address}。</translation>
    </message>
    <message>
        <source>The guest&apos;s GPUs and NICs are taken to have the same order of addresses as the host&apos;s.</source>
        <translation>假定虚拟机中 GPU 和网卡的地址顺序与宿主机相同。</translation>
    </message>
    <message>
        <source>Compare with the hypervisor&apos;s settings, and correct any with --bus-id.</source>
        <translation>请与虚拟机监控程序的设置比较，如有不符请用 --bus-id 更正。</translation>
    </message>
    <message>
        <source>The file would have {count} elements, and NCCL reads no more than {limit}.</source>
        <translation>该文件将有 {count} 个元素，而 NCCL 最多读取 {limit} 个。</translation>
    </message>
    <message>
        <source>A node description (.toml) keeps everything.</source>
        <translation>节点描述（.toml）可保留全部信息。</translation>
    </message>
    <message>
        <source>The node has no GPU that NCCL or RCCL runs on, so they have no use for a topology file.</source>
        <translation>该节点没有可运行 NCCL 或 RCCL 的 GPU，因此它们用不到拓扑文件。</translation>
    </message>
    <message>
        <source>The PCI addresses of {devices} are not known, so the file has made-up ones. NCCL finds devices by address, and ignores these.</source>
        <translation>{devices} 的 PCI 地址未知，因此文件中使用了虚构的地址。NCCL 按地址查找设备，会忽略这些设备。</translation>
    </message>
    <message>
        <source>Give the real ones with --vm or --bus-id.</source>
        <translation>请用 --vm 或 --bus-id 提供真实地址。</translation>
    </message>
    <message>
        <source>NCCL believes this file rather than the machine, and it holds values that were assumed.</source>
        <translation>NCCL 会采信此文件而非实际机器，而文件中含有假设的值。</translation>
    </message>
    <message>
        <source>With --format nccl-tree, NCCL asks the machine for links, speeds and GPUDirect.</source>
        <translation>使用 --format nccl-tree 时，NCCL 会从实际机器获取链路、速率和 GPUDirect 信息。</translation>
    </message>
    <message>
        <source>NCCL&apos;s XML has no packages, cores, caches, memory sizes or ports that are down.</source>
        <translation>NCCL 的 XML 不包含插槽、核心、缓存、内存大小和已断开的端口。</translation>
    </message>
    <message>
        <source>hwloc XML has no port speeds, GPUDirect or reserved cores, and needs PCI addresses, so any that are not known are made up.</source>
        <translation>hwloc XML 不包含端口速率、GPUDirect 和预留核心，且需要 PCI 地址，因此未知的地址均为虚构。</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>双击单元格即可编辑。</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>已写入 {file}。</translation>
    </message>
    <message>
        <source>Likeliest cause: {fault}.</source>
        <translation>最可能的原因：{fault}。</translation>
    </message>
    <message>
        <source>Another project was opened meanwhile, so nothing was saved.</source>
        <translation>期间打开了另一个项目，因此未保存任何内容。</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Choose &quot;Save as&quot; to keep both, or to replace it.</source>
        <translation>文件在打开后已被更改。请选择“另存为”以保留两者或替换它。</translation>
    </message>
    <message>
        <source>Reading node {done} of {all}</source>
        <translation>正在读取节点 {done}/{all}</translation>
    </message>
    <message>
        <source>First group</source>
        <translation>第一组</translation>
    </message>
    <message>
        <source>This group</source>
        <translation>本组</translation>
    </message>
    <message>
        <source>Submit collect.sbatch on the cluster, then drop its reports folder here.</source>
        <translation>请在集群上提交 collect.sbatch，然后将其 reports 文件夹拖到此处。</translation>
    </message>
    <message>
        <source>{count} of {all} nodes</source>
        <translation>{all} 个节点中的 {count} 个</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Value and reason</source>
        <translation>取值及理由</translation>
    </message>
    <message>
        <source>Each point is one kernel, predicted from one frequency to another. Click a point to name it.</source>
        <translation>每个点是一个内核从某频率到另一频率的预测。单击一个点可查看其名称。</translation>
    </message>
    <message>
        <source>Points are measured runs, and lines are what the fit predicts from one frequency. Click a point to name it.</source>
        <translation>点为实测运行，线为拟合从某一频率出发的预测。单击一个点可查看其名称。</translation>
    </message>
    <message>
        <source>Click a cell to open its fit.</source>
        <translation>单击单元格可打开其拟合。</translation>
    </message>
    <message>
        <source>Click a node&apos;s row to see its runs. Of many nodes, those with gaps come first.</source>
        <translation>单击节点所在行可查看其运行。节点较多时，有缺漏的排在前面。</translation>
    </message>
    <message>
        <source>The errors are those of all nodes. EAR&apos;s training error flatters, since it is taken on the fit&apos;s own data.</source>
        <translation>误差涵盖所有节点。EAR 的训练误差偏乐观，因为它是在拟合所用的数据上算出的。</translation>
    </message>
    <message>
        <source>From one node topology file to a tuned job.</source>
        <translation>从一个节点拓扑文件到调优好的作业。</translation>
    </message>
    <message>
        <source>The page to show first.</source>
        <translation>首先显示的页面。</translation>
    </message>
    <message>
        <source>Its tab, counted from 1.</source>
        <translation>该页面的标签页，从 1 开始计数。</translation>
    </message>
    <message>
        <source>How many such nodes the job has.</source>
        <translation>作业使用的此类节点数。</translation>
    </message>
    <message>
        <source>A second view of the same node.</source>
        <translation>同一节点的第二个视图。</translation>
    </message>
    <message>
        <source>A what-if; may be repeated.</source>
        <translation>一项推演；可重复指定。</translation>
    </message>
    <message>
        <source>The colours: {names}.</source>
        <translation>配色：{names}。</translation>
    </message>
    <message>
        <source>The language: {names}.</source>
        <translation>语言：{names}。</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>窗口大小，例如 1280x720。</translation>
    </message>
    <message>
        <source>Save the finished page and exit. It needs no display.</source>
        <translation>保存完成后的页面并退出。无需显示器。</translation>
    </message>
    <message>
        <source>A topology file, a project file, a built-in name, or live. Several, or a folder, are compared.</source>
        <translation>拓扑文件、项目文件、内置名称或 live。给出多个或一个文件夹时会进行比较。</translation>
    </message>
    <message>
        <source>The pages are {names}.</source>
        <translation>页面有 {names}。</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the command line: clustertune --help.</source>
        <translation>没有可用的显示器。请使用 --screenshot，或使用命令行：clustertune --help。</translation>
    </message>
    <message>
        <source>The library can load {file} for this job, and its channels fit the links.</source>
        <translation>库可以为此作业加载 {file}，且其通道与链路相符。</translation>
    </message>
    <message>
        <source>GPUs: {gpus}, NICs: {nics}, cores: {cores}</source>
        <translation>GPU：{gpus}，网卡：{nics}，核心：{cores}</translation>
    </message>
    <message>
        <source>Wrote {files} to {folder}.</source>
        <translation>已将 {files} 写入 {folder}。</translation>
    </message>
    <message>
        <source>Replace the files?</source>
        <translation>要替换这些文件吗？</translation>
    </message>
    <message>
        <source>These files are your own or were edited: {files}.</source>
        <translation>以下文件是您自己的或已被编辑：{files}。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>A group of cores with the memory that is nearest to them. Other memory is slower.</source>
        <translation>一组核心及离它们最近的内存。访问其他内存较慢。</translation>
    </message>
    <message>
        <source>Several hardware threads on one core, also called hyper-threading.</source>
        <translation>一个核心上的多个硬件线程，也称超线程。</translation>
    </message>
    <message>
        <source>High-bandwidth memory, stacked beside the processor.</source>
        <translation>堆叠在处理器旁的高带宽内存。</translation>
    </message>
    <message>
        <source>A network adapter.</source>
        <translation>网络适配器。</translation>
    </message>
    <message>
        <source>The NIC reads and writes GPU memory directly, without a copy in host memory.</source>
        <translation>网卡直接读写显存，无需在主机内存中复制。</translation>
    </message>
    <message>
        <source>A route over NVLink, direct or through an NVSwitch.</source>
        <translation>经由 NVLink 的路径，直连或通过 NVSwitch。</translation>
    </message>
    <message>
        <source>A route through one PCI switch.</source>
        <translation>经过一个 PCI 交换机的路径。</translation>
    </message>
    <message>
        <source>A route through several PCI switches, but no CPU.</source>
        <translation>经过多个 PCI 交换机但不经过 CPU 的路径。</translation>
    </message>
    <message>
        <source>A GPU reaches a distant NIC over NVLink, through the GPU that is next to that NIC.</source>
        <translation>GPU 经由 NVLink，借助紧邻远端网卡的另一个 GPU 访问该网卡。</translation>
    </message>
    <message>
        <source>A route through the PCI host bridge of a CPU.</source>
        <translation>经过 CPU 的 PCI 主桥的路径。</translation>
    </message>
    <message>
        <source>A route through the link between two CPUs.</source>
        <translation>经过两个 CPU 之间链路的路径。</translation>
    </message>
    <message>
        <source>The data goes round all ranks. It has the best bandwidth, but its latency grows with their number.</source>
        <translation>数据依次绕过所有 rank。带宽最高，但延迟随 rank 数增长。</translation>
    </message>
    <message>
        <source>The data goes up and down two binary trees. Its latency grows only with the logarithm of the node count.</source>
        <translation>数据沿两棵二叉树上行和下行。延迟仅随节点数的对数增长。</translation>
    </message>
    <message>
        <source>NVLink SHARP: the NVSwitch itself does the reduction.</source>
        <translation>NVLink SHARP：由 NVSwitch 自身完成归约。</translation>
    </message>
    <message>
        <source>NVLS within each node, and a tree between the nodes.</source>
        <translation>节点内使用 NVLS，节点间使用树。</translation>
    </message>
    <message>
        <source>The switches of the network do the reduction.</source>
        <translation>由网络交换机完成归约。</translation>
    </message>
    <message>
        <source>Parallel aggregated trees: AllGather and ReduceScatter in logarithmically many steps.</source>
        <translation>并行聚合树：以对数级步数完成 AllGather 和 ReduceScatter。</translation>
    </message>
    <message>
        <source>The low-latency protocol. Half of every 8 bytes is a flag, so it has half the bandwidth.</source>
        <translation>低延迟协议。每 8 字节中有一半是标志，因此带宽减半。</translation>
    </message>
    <message>
        <source>A protocol with one flag in every 128 bytes: low latency at 94% of the bandwidth.</source>
        <translation>每 128 字节带一个标志的协议：延迟低，带宽为 94%。</translation>
    </message>
    <message>
        <source>The protocol with the full bandwidth and the highest latency.</source>
        <translation>带宽完整但延迟最高的协议。</translation>
    </message>
    <message>
        <source>Rings or trees that run side by side, each with a share of the data.</source>
        <translation>并行运行的环或树，各自承担一部分数据。</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Size over time, scaled so that it compares with the speed of a link at any number of ranks.</source>
        <translation>大小除以时间，经换算后在任意 rank 数下都可与链路速率比较。</translation>
    </message>
    <message>
        <source>The order of HPL&apos;s matrix, which takes 8 N² bytes.</source>
        <translation>HPL 矩阵的阶数，矩阵占用 8 N² 字节。</translation>
    </message>
    <message>
        <source>The size of the blocks in which HPL deals out and factors its matrix.</source>
        <translation>HPL 分发和分解矩阵所用的块大小。</translation>
    </message>
    <message>
        <source>The rows and columns of HPL&apos;s grid of ranks.</source>
        <translation>HPL 进程网格的行数和列数。</translation>
    </message>
    <message>
        <source>The highest rate that HPL reaches.</source>
        <translation>HPL 达到的最高速率。</translation>
    </message>
    <message>
        <source>P-state</source>
        <translation>P-state</translation>
    </message>
    <message>
        <source>A step of the CPU frequency. For EAR, 1 is the nominal one and each further one is lower.</source>
        <translation>CPU 频率的一个档位。在 EAR 中，1 为标称频率，之后各档依次降低。</translation>
    </message>
    <message>
        <source>Cycles per instruction.</source>
        <translation>每条指令的周期数。</translation>
    </message>
    <message>
        <source>Memory transactions per instruction.</source>
        <translation>每条指令的内存事务数。</translation>
    </message>
    <message>
        <source>A group of nodes in EAR&apos;s configuration, with a folder of coefficients.</source>
        <translation>EAR 配置中的一组节点，拥有一个系数文件夹。</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>This cannot be saved with the ending &quot;{ending}&quot;; choose one of the listed types.</source>
        <translation>无法以扩展名“{ending}”保存；请从所列类型中选择。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>In place of line {line}: {text}</source>
        <translation>将第 {line} 行替换为：{text}</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next field, table or button</source>
        <translation>转到下一个字段、表格或按钮</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Export a table, or try a what-if on a part</source>
        <translation>导出表格，或对某个部件进行推演</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel long work</source>
        <translation>取消耗时的任务</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;About ClusterTune</source>
        <translation>关于 ClusterTune(&amp;A)</translation>
    </message>
    <message>
        <source>About ClusterTune</source>
        <translation>关于 ClusterTune</translation>
    </message>
    <message>
        <source>ClusterTune {version} turns one node topology file into a tuned job.

It is free software under the GNU General Public License, version 3 or later. The German and Chinese texts are machine translations.</source>
        <translation>ClusterTune {version} 将一个节点拓扑文件变为调优后的作业。

本程序是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。德语和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;whole picture</source>
        <translation>显示全图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>As the &amp;desktop</source>
        <translation>跟随桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation>深色(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Restore the default layout</source>
        <translation>恢复默认布局(&amp;R)</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>内存不足，无法处理此输入。</translation>
    </message>
    <message>
        <source>Internal fault: {reason}</source>
        <translation>内部错误：{reason}</translation>
    </message>
    <message>
        <source>A shell in the container evaluates this value once more.</source>
        <translation>容器中的 shell 会再次对该值求值。</translation>
    </message>
    <message>
        <source>To keep it as it is, add --no-eval.</source>
        <translation>如需保持原样，请添加 --no-eval。</translation>
    </message>
    <message>
        <source>{name} runs inside the container, where its folder is not mounted.</source>
        <translation>{name} 在容器内运行，但其所在文件夹未挂载到容器中。</translation>
    </message>
    <message>
        <source>Unless the image or the site sets {name}, the container does not get these devices.</source>
        <translation>除非镜像或站点设置了 {name}，否则容器无法获得这些设备。</translation>
    </message>
    <message>
        <source>--nv brings NVIDIA&apos;s driver into the container, but these GPUs are AMD&apos;s.</source>
        <translation>--nv 会把 NVIDIA 驱动带入容器，但这些 GPU 是 AMD 的。</translation>
    </message>
    <message>
        <source>The job asks for {asked} GPUs on a node that has {count}.</source>
        <translation>作业在每个节点上请求 {asked} 个 GPU，但节点只有 {count} 个。</translation>
    </message>
    <message>
        <source>sbatch reads a directive only in capitals and at the very start of a line.</source>
        <translation>sbatch 只识别位于行首且为大写的指令。</translation>
    </message>
    <message>
        <source>{all} ranks with {each} on a node need more than the job&apos;s {nodes} nodes.</source>
        <translation>共 {all} 个 rank、每节点 {each} 个，所需节点多于作业的 {nodes} 个。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s file of hosts names each one once for each of its ranks; count the different ones.</source>
        <translation>调度器的主机文件按 rank 重复列出每台主机；请统计不同主机的数量。</translation>
    </message>
    <message>
        <source>ALCF&apos;s machines refuse a job that does not name its file systems with -l filesystems=.</source>
        <translation>ALCF 的机器会拒绝未用 -l filesystems= 指明文件系统的作业。</translation>
    </message>
    <message>
        <source>a step with several programs</source>
        <translation>包含多个程序的作业步</translation>
    </message>
    <message>
        <source>srun --mpi=list shows what the site has.</source>
        <translation>srun --mpi=list 可列出站点提供的插件。</translation>
    </message>
    <message>
        <source>Slurm has no MPI plugin {name}.</source>
        <translation>Slurm 没有名为 {name} 的 MPI 插件。</translation>
    </message>
    <message>
        <source>From version 5, Open MPI starts under srun only with PMIx.</source>
        <translation>从版本 5 起，Open MPI 在 srun 下只能通过 PMIx 启动。</translation>
    </message>
    <message>
        <source>Unless this MPI was set up for PMIx, each rank starts as a job of its own.</source>
        <translation>除非该 MPI 已配置为使用 PMIx，否则每个 rank 都会作为独立作业启动。</translation>
    </message>
    <message>
        <source>The site profile has the MPI plugin {name}.</source>
        <translation>站点配置中的 MPI 插件是 {name}。</translation>
    </message>
    <message>
        <source>The MPI library is taken to work with this plugin of Slurm&apos;s.</source>
        <translation>假定 MPI 库可与 Slurm 的这个插件配合使用。</translation>
    </message>
    <message>
        <source>{type} takes one number for each rank, and srun refuses a range.</source>
        <translation>{type} 要求每个 rank 对应一个数字，srun 不接受范围。</translation>
    </message>
    <message>
        <source>srun knows no such type of binding as {type}.</source>
        <translation>srun 不支持绑定类型 {type}。</translation>
    </message>
    <message>
        <source>torchrun waits for {wanted} nodes, and the job has {nodes}.</source>
        <translation>torchrun 等待 {wanted} 个节点，而作业只有 {nodes} 个。</translation>
    </message>
    <message>
        <source>torchrun starts only on the first node, and waits there for the others.</source>
        <translation>torchrun 只在第一个节点上启动，并在那里等待其他节点。</translation>
    </message>
    <message>
        <source>Each node looks for the rendezvous on itself.</source>
        <translation>每个节点都在本机上寻找会合点。</translation>
    </message>
    <message>
        <source>Without --node-rank or --rdzv-backend, every node claims to be the first.</source>
        <translation>没有 --node-rank 或 --rdzv-backend 时，每个节点都自认为是第一个节点。</translation>
    </message>
    <message>
        <source>Start one torchrun on each node, with --nnodes, --rdzv-backend=c10d and the first host as --rdzv-endpoint.</source>
        <translation>请在每个节点上启动一个 torchrun，指定 --nnodes 和 --rdzv-backend=c10d，并以第一台主机作为 --rdzv-endpoint。</translation>
    </message>
    <message>
        <source>torchrun is told of one node, so each of the {nodes} trains by itself.</source>
        <translation>torchrun 只知道一个节点，因此 {nodes} 个节点各自独立训练。</translation>
    </message>
    <message>
        <source>numactl runs inside the container, and the image is taken to have it.</source>
        <translation>numactl 在容器内运行，假定镜像中含有该程序。</translation>
    </message>
    <message>
        <source>{name} is not exported, so the program does not get it.</source>
        <translation>{name} 未导出，因此程序得不到它。</translation>
    </message>
    <message>
        <source>The ranks give NCCL different lists of NICs, although it plans their rings together.</source>
        <translation>各 rank 给 NCCL 的网卡列表不同，而 NCCL 是统一规划它们的环的。</translation>
    </message>
    <message>
        <source>Local rank {ranks}: {message}</source>
        <translation>本地 rank {ranks}：{message}</translation>
    </message>
    <message>
        <source>This names CPUs by number, but the job does not ask for the whole node. Unless the partition gives whole nodes, the binding is refused.</source>
        <translation>此处按编号指定 CPU，但作业没有请求整个节点。除非分区按整节点分配，否则绑定会被拒绝。</translation>
    </message>
    <message>
        <source>Add --exclusive, or set whole_nodes in the site profile.</source>
        <translation>请添加 --exclusive，或在站点配置中设置 whole_nodes。</translation>
    </message>
    <message>
        <source>Without quotes, an argument that holds a blank reaches the program as several.</source>
        <translation>不加引号时，含空格的参数会被拆成多个传给程序。</translation>
    </message>
    <message>
        <source>A program built with GCC ignores KMP_AFFINITY.</source>
        <translation>用 GCC 编译的程序会忽略 KMP_AFFINITY。</translation>
    </message>
    <message>
        <source>The launcher counts hardware threads, so {threads} threads share {cores} cores while other cores idle.</source>
        <translation>启动器按硬件线程计数，因此 {threads} 个线程共用 {cores} 个核心，而其他核心空闲。</translation>
    </message>
    <message>
        <source>Count cores: give srun --threads-per-core=1, and Open MPI no hwtcpus. If that is the site&apos;s default, set one_thread_per_core in its profile.</source>
        <translation>请按核心计数：为 srun 指定 --threads-per-core=1，Open MPI 不要使用 hwtcpus。如果这已是站点默认值，请在站点配置中设置 one_thread_per_core。</translation>
    </message>
    <message>
        <source>{name} counts the ranks of the whole job, so this fits only the first node.</source>
        <translation>{name} 是整个作业范围内的 rank 编号，因此只适用于第一个节点。</translation>
    </message>
    <message>
        <source>The number within a node is {name}.</source>
        <translation>节点内的编号是 {name}。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>The GPU is far from the cores, and dealing the GPUs differently would bring it nearer.</source>
        <translation>GPU 远离核心，换一种 GPU 分配方式可使其更近。</translation>
    </message>
    <message>
        <source>Cores and memory beside the GPU&apos;s own NUMA node are used, so that more cores and memory channels work.</source>
        <translation>使用了 GPU 所在 NUMA 节点旁边的核心和内存，以便利用更多核心和内存通道。</translation>
    </message>
    <message>
        <source>No GPU is assigned.</source>
        <translation>未分配 GPU。</translation>
    </message>
    <message>
        <source>The NIC is far, although a nearer one is to be had.</source>
        <translation>网卡较远，而有更近的网卡可用。</translation>
    </message>
    <message>
        <source>The NIC&apos;s port is down.</source>
        <translation>网卡的端口已断开。</translation>
    </message>
    <message>
        <source>The binding includes cores that are reserved, and so not part of the job.</source>
        <translation>绑定中包含预留核心，这些核心不属于作业。</translation>
    </message>
    <message>
        <source>The binding includes cores that serve the communication library.</source>
        <translation>绑定中包含供通信库使用的核心。</translation>
    </message>
    <message>
        <source>No CPUs are assigned, so those of the other ranks are used.</source>
        <translation>未分配 CPU，因此会使用其他 rank 的 CPU。</translation>
    </message>
    <message>
        <source>The cores are in more than one package, so threads use far memory.</source>
        <translation>核心跨越多个插槽，因此线程会使用远端内存。</translation>
    </message>
    <message>
        <source>The memory is bound away from the cores.</source>
        <translation>绑定的内存远离核心。</translation>
    </message>
    <message>
        <source>how the job comes to run this script</source>
        <translation>作业如何运行此脚本</translation>
    </message>
    <message>
        <source>a job of several parts</source>
        <translation>由多个部分组成的作业</translation>
    </message>
    <message>
        <source>The job asks for {asked} CPUs on a node that has {count}.</source>
        <translation>作业在只有 {count} 个 CPU 的节点上申请了 {asked} 个。</translation>
    </message>
    <message>
        <source>The job asks for more memory than the node&apos;s {size}.</source>
        <translation>作业申请的内存超过了节点的 {size}。</translation>
    </message>
    <message>
        <source>--mem=0 asks for all of it.</source>
        <translation>--mem=0 表示申请全部内存。</translation>
    </message>
    <message>
        <source>A blank follows the backslash, so the command ends here and the next line is one of its own.</source>
        <translation>反斜杠后有空格，因此命令在此结束，下一行成为单独的命令。</translation>
    </message>
    <message>
        <source>With blanks around =, this sets no variable.</source>
        <translation>= 两侧有空格时，不会设置任何变量。</translation>
    </message>
    <message>
        <source>how Open MPI deals a list of CPUs</source>
        <translation>Open MPI 如何分配 CPU 列表</translation>
    </message>
    <message>
        <source>Open MPI 4 refuses several cores for a rank that is mapped by core.</source>
        <translation>按核心映射时，Open MPI 4 拒绝为一个 rank 分配多个核心。</translation>
    </message>
    <message>
        <source>srun asks for {asked} nodes, and the job has {nodes}.</source>
        <translation>srun 申请 {asked} 个节点，而作业只有 {nodes} 个。</translation>
    </message>
    <message>
        <source>{ranks} ranks of {each} CPUs need more than the {count} that the job asks for.</source>
        <translation>{ranks} 个 rank、每个 {each} 个 CPU，超过了作业申请的 {count} 个。</translation>
    </message>
    <message>
        <source>With --export={list}, srun does not pass {name} on.</source>
        <translation>使用 --export={list} 时，srun 不会传递 {name}。</translation>
    </message>
    <message>
        <source>Give srun --export=ALL. It inherits the option from the job.</source>
        <translation>请为 srun 指定 --export=ALL。它会从作业继承该选项。</translation>
    </message>
    <message>
        <source>This mpiexec is taken to be that of PALS.</source>
        <translation>假定此 mpiexec 属于 PALS。</translation>
    </message>
    <message>
        <source>What stands before {name} is taken to run it, and to change no binding.</source>
        <translation>假定 {name} 之前的命令会运行它，且不改变任何绑定。</translation>
    </message>
    <message>
        <source>Each rank takes the next {each} GPUs, and there are only {count}.</source>
        <translation>每个 rank 依次占用 {each} 个 GPU，而总共只有 {count} 个。</translation>
    </message>
    <message>
        <source>With a rank for each GPU, use -g 1.</source>
        <translation>每个 GPU 一个 rank 时，请使用 -g 1。</translation>
    </message>
    <message>
        <source>The launch on line {line} runs at the same time, and also on the cores {list}.</source>
        <translation>第 {line} 行的启动同时运行，且也使用核心 {list}。</translation>
    </message>
    <message>
        <source>Give each launch cores or hosts of its own.</source>
        <translation>请为每次启动分配各自的核心或主机。</translation>
    </message>
    <message>
        <source>Slurm has no option --{name}.</source>
        <translation>Slurm 没有 --{name} 选项。</translation>
    </message>
    <message>
        <source>Perhaps --{name} is meant.</source>
        <translation>可能是指 --{name}。</translation>
    </message>
    <message>
        <source>Several options begin like that. Write the name in full.</source>
        <translation>有多个选项以此开头。请写出完整名称。</translation>
    </message>
    <message>
        <source>The script ends while this runs in the background, and the scheduler then ends it too.</source>
        <translation>脚本结束时此命令仍在后台运行，调度器随后也会将其终止。</translation>
    </message>
    <message>
        <source>End the script with wait.</source>
        <translation>请在脚本末尾加上 wait。</translation>
    </message>
    <message>
        <source>Without a launcher this runs only on the first of the {nodes} nodes, unless it starts its own ranks.</source>
        <translation>没有启动器时，除非程序自行启动 rank，否则只在 {nodes} 个节点中的第一个上运行。</translation>
    </message>
    <message>
        <source>Start it with srun.</source>
        <translation>请用 srun 启动它。</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::AffinityPage</name>
    <message>
        <source>Ranks of each node</source>
        <translation>每个节点的 rank</translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation>亲和性</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>Give the selection to</source>
        <translation>将所选分配给</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank 数</translation>
    </message>
    <message>
        <source>one for each GPU</source>
        <translation>每个 GPU 一个</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Spread over the package</source>
        <translation>分散到整个插槽</translation>
    </message>
    <message>
        <source>Nearest to the GPU only</source>
        <translation>仅限最靠近 GPU</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>CPUs such as 0,8</source>
        <translation>CPU，如 0,8</translation>
    </message>
    <message>
        <source>Use all hardware threads</source>
        <translation>使用所有硬件线程</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Cores a rank</source>
        <translation>每 rank 核心数</translation>
    </message>
    <message>
        <source>as many as fit</source>
        <translation>尽可能多</translation>
    </message>
    <message>
        <source>Worker cores</source>
        <translation>通信核心</translation>
    </message>
    <message>
        <source>for MLSL or oneCCL</source>
        <translation>用于 MLSL 或 oneCCL</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>all, or such as 0,1</source>
        <translation>全部，或如 0,1</translation>
    </message>
    <message>
        <source>GPUs a rank</source>
        <translation>每 rank GPU 数</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tile</translation>
    </message>
    <message>
        <source>Only if needed</source>
        <translation>仅在需要时</translation>
    </message>
    <message>
        <source>Rank order</source>
        <translation>Rank 顺序</translation>
    </message>
    <message>
        <source>By GPU</source>
        <translation>按 GPU</translation>
    </message>
    <message>
        <source>By CPU</source>
        <translation>按 CPU</translation>
    </message>
    <message>
        <source>Kind of core</source>
        <translation>核心类型</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The usual policy</source>
        <translation>常用策略</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rank %1</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::AuditView</name>
    <message>
        <source>Adopt this layout</source>
        <translation>采用此布局</translation>
    </message>
    <message>
        <source>Adopt the corrected one</source>
        <translation>采用更正后的布局</translation>
    </message>
    <message>
        <source>Save the corrected scripts…</source>
        <translation>保存更正后的脚本…</translation>
    </message>
    <message>
        <source>Ranks of the audited script</source>
        <translation>所审查脚本的 rank</translation>
    </message>
    <message>
        <source>Drop a job script and its wrappers here, to see what they would bind. Nothing is run.</source>
        <translation>将作业脚本及其包装脚本拖到此处，查看它们会如何绑定。不会运行任何内容。</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Errors and warnings: %1. The ranks that they concern are lit.</source>
        <translation>错误和警告：%1。相关的 rank 已高亮显示。</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ChannelsView</name>
    <message>
        <source>Find the best rings that the links allow</source>
        <translation>查找链路允许的最优环</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>The load of each link</source>
        <translation>各链路的负载</translation>
    </message>
    <message>
        <source>What the channels carry</source>
        <translation>通道承载的带宽</translation>
    </message>
    <message>
        <source>At one speed</source>
        <translation>统一速率</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ChipBar</name>
    <message>
        <source>What-ifs</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>Take this away</source>
        <translation>移除此项</translation>
    </message>
    <message>
        <source>Merged with %1</source>
        <translation>已与 %1 合并</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>推演：%1</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::CollectivesPage</name>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Winner map</source>
        <translation>最优算法图</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Best rings</source>
        <translation>最优环</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预估</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>通信库</translation>
    </message>
    <message>
        <source>As the GPUs need</source>
        <translation>根据 GPU 选择</translation>
    </message>
    <message>
        <source>RCCL as in topo_expl</source>
        <translation>RCCL（同 topo_expl）</translation>
    </message>
    <message>
        <source>Your version</source>
        <translation>你的版本</translation>
    </message>
    <message>
        <source>such as 2.27.5</source>
        <translation>如 2.27.5</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>such as NCCL_ALGO=Ring</source>
        <translation>如 NCCL_ALGO=Ring</translation>
    </message>
    <message>
        <source>Find the best rings</source>
        <translation>查找最优环</translation>
    </message>
    <message>
        <source>Keep this curve for comparison</source>
        <translation>保留此曲线以供比较</translation>
    </message>
    <message>
        <source>Export the table, tuner or rings…</source>
        <translation>导出表格、tuner 或环…</translation>
    </message>
    <message>
        <source>Check a graph file…</source>
        <translation>检查图文件…</translation>
    </message>
    <message>
        <source>Check an NCCL_GRAPH_FILE</source>
        <translation>检查 NCCL_GRAPH_FILE</translation>
    </message>
    <message>
        <source>Forecast the real times</source>
        <translation>预估实际耗时</translation>
    </message>
    <message>
        <source>Measured logs</source>
        <translation>实测日志</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>of nccl-tests</source>
        <translation>来自 nccl-tests</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>path of the file</source>
        <translation>文件路径</translation>
    </message>
    <message>
        <source>Load logs…</source>
        <translation>加载日志…</translation>
    </message>
    <message>
        <source>Load logs of nccl-tests</source>
        <translation>加载 nccl-tests 的日志</translation>
    </message>
    <message>
        <source>Save the calibration…</source>
        <translation>保存校准…</translation>
    </message>
    <message>
        <source>Calibration (*.toml)</source>
        <translation>校准 (*.toml)</translation>
    </message>
    <message>
        <source>Save the measured winners…</source>
        <translation>保存实测最优算法…</translation>
    </message>
    <message>
        <source>Tuner plugin&apos;s file (*.conf)</source>
        <translation>Tuner 插件文件 (*.conf)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Table in Markdown (*.md)</source>
        <translation>Markdown 表格 (*.md)</translation>
    </message>
    <message>
        <source>NCCL_GRAPH_FILE with the best rings (*.xml)</source>
        <translation>含最优环的 NCCL_GRAPH_FILE (*.xml)</translation>
    </message>
    <message>
        <source>NCCL_RINGS with the best rings (*.rings)</source>
        <translation>含最优环的 NCCL_RINGS (*.rings)</translation>
    </message>
    <message>
        <source>Variables as shell lines (*.sh)</source>
        <translation>shell 形式的环境变量 (*.sh)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::CommandBar</name>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::CurvesView</name>
    <message>
        <source>Tuning table</source>
        <translation>调优表</translation>
    </message>
    <message>
        <source>Where each entry stands at this size</source>
        <translation>各条目在此大小下的排名</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FileDialogs</name>
    <message>
        <source>Node description (*.toml)</source>
        <translation>节点描述 (*.toml)</translation>
    </message>
    <message>
        <source>hwloc XML (*.xml)</source>
        <translation>hwloc XML (*.xml)</translation>
    </message>
    <message>
        <source>NCCL topology with GPUs and ports (*.xml)</source>
        <translation>含 GPU 和端口的 NCCL 拓扑 (*.xml)</translation>
    </message>
    <message>
        <source>NCCL_TOPO_FILE with the PCI tree alone (*.xml)</source>
        <translation>仅含 PCI 树的 NCCL_TOPO_FILE (*.xml)</translation>
    </message>
    <message>
        <source>Picture (*.svg)</source>
        <translation>图片 (*.svg)</translation>
    </message>
    <message>
        <source>Topologies (*.xml *.toml *.txt)</source>
        <translation>拓扑 (*.xml *.toml *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Project (*.toml)</source>
        <translation>项目 (*.toml)</translation>
    </message>
    <message>
        <source>Save the project?</source>
        <translation>保存项目？</translation>
    </message>
    <message>
        <source>It has changes that would be lost.</source>
        <translation>项目中的更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Merge a second view of this node</source>
        <translation>合并此节点的第二个视图</translation>
    </message>
    <message>
        <source>Open the topology that the virtual machine sees</source>
        <translation>打开虚拟机所见的拓扑</translation>
    </message>
    <message>
        <source>Save the node</source>
        <translation>保存节点</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FileView</name>
    <message>
        <source>Text of the file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>This file is not written; the findings say why.</source>
        <translation>未生成此文件；原因见诊断。</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FindingsPanel</name>
    <message>
        <source>Findings and assumptions</source>
        <translation>诊断和假设</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FitViews</name>
    <message>
        <source>Leave it out</source>
        <translation>排除此项</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>On the fit&apos;s own data</source>
        <translation>基于拟合自身的数据</translation>
    </message>
    <message>
        <source>As EAR judges its fit. Otherwise each kernel is predicted by a fit without it.</source>
        <translation>这是 EAR 评价其拟合的方式。否则，每个内核都由不含它的拟合来预测。</translation>
    </message>
    <message>
        <source>Errors in time</source>
        <translation>时间误差</translation>
    </message>
    <message>
        <source>Errors in power</source>
        <translation>功率误差</translation>
    </message>
    <message>
        <source>Runs by node</source>
        <translation>各节点的运行</translation>
    </message>
    <message>
        <source>Runs by kernel</source>
        <translation>各内核的运行</translation>
    </message>
    <message>
        <source>Errors of the models</source>
        <translation>各模型的误差</translation>
    </message>
    <message>
        <source>What the policies would pick</source>
        <translation>各策略会做的选择</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FleetPage</name>
    <message>
        <source>Fleet</source>
        <translation>机群</translation>
    </message>
    <message>
        <source>Drop a folder or several topology files here.

Equal nodes are grouped, and the odd ones are named with what differs.</source>
        <translation>将文件夹或多个拓扑文件拖到此处。

相同的节点会归为一组，异常节点及其差异会被列出。</translation>
    </message>
    <message>
        <source>Groups of equal nodes</source>
        <translation>相同节点的分组</translation>
    </message>
    <message>
        <source>Differences of the chosen group</source>
        <translation>所选组的差异</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FleetPanel</name>
    <message>
        <source>Open a node of this group</source>
        <translation>打开本组的一个节点</translation>
    </message>
    <message>
        <source>Compare a folder…</source>
        <translation>比较文件夹…</translation>
    </message>
    <message>
        <source>Compare files…</source>
        <translation>比较文件…</translation>
    </message>
    <message>
        <source>No files yet? A job gathers them:</source>
        <translation>还没有文件？用作业来收集：</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>such as gpu[001-064]</source>
        <translation>如 gpu[001-064]</translation>
    </message>
    <message>
        <source>Write the Slurm job…</source>
        <translation>生成 Slurm 作业…</translation>
    </message>
    <message>
        <source>Details of the group</source>
        <translation>组的详情</translation>
    </message>
    <message>
        <source>Compare the nodes in a folder</source>
        <translation>比较文件夹中的节点</translation>
    </message>
    <message>
        <source>Compare nodes</source>
        <translation>比较节点</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ForecastView</name>
    <message>
        <source>What the library used</source>
        <translation>库实际使用的配置</translation>
    </message>
    <message>
        <source>Measured run</source>
        <translation>实测运行</translation>
    </message>
    <message>
        <source>Forecast by size</source>
        <translation>按大小预估</translation>
    </message>
    <message>
        <source>Turn on the forecast, or drop a log of nccl-tests here.</source>
        <translation>请开启预估，或将 nccl-tests 的日志拖到此处。</translation>
    </message>
    <message>
        <source>Our own prediction, fitted to published runs. Drop a log of nccl-tests here to compare yours.</source>
        <translation>这是本程序自己的预测，根据已公开的运行拟合。将 nccl-tests 的日志拖到此处即可与你的结果比较。</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::HeatMap</name>
    <message>
        <source>The way between every two devices</source>
        <translation>每两个设备之间的路径</translation>
    </message>
    <message>
        <source>The node has no GPU and no network port.</source>
        <translation>该节点没有 GPU 和网络端口。</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::HplPage</name>
    <message>
        <source>HPL</source>
        <translation>HPL</translation>
    </message>
    <message>
        <source>Save HPL.dat…</source>
        <translation>保存 HPL.dat…</translation>
    </message>
    <message>
        <source>Export the job…</source>
        <translation>导出作业…</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建版本</translation>
    </message>
    <message>
        <source>As the node needs</source>
        <translation>根据节点选择</translation>
    </message>
    <message>
        <source>Memory share</source>
        <translation>内存占比</translation>
    </message>
    <message>
        <source>such as 80%</source>
        <translation>如 80%</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>such as 20m</source>
        <translation>如 20m</translation>
    </message>
    <message>
        <source>A short smoke test</source>
        <translation>简短的冒烟测试</translation>
    </message>
    <message>
        <source>Sweep over NB and grids</source>
        <translation>扫描 NB 和网格</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>logs of earlier runs</source>
        <translation>以往运行的日志</translation>
    </message>
    <message>
        <source>Load results…</source>
        <translation>加载结果…</translation>
    </message>
    <message>
        <source>Load HPL&apos;s logs</source>
        <translation>加载 HPL 日志</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>order of the matrix</source>
        <translation>矩阵阶数</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>分块大小</translation>
    </message>
    <message>
        <source>such as 4x2</source>
        <translation>如 4x2</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Gflop/s of one node</source>
        <translation>单节点 Gflop/s</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>For HPC Challenge</source>
        <translation>用于 HPC Challenge</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>It takes its scheduler, hosts and container from the Job page.</source>
        <translation>其调度器、主机和容器取自“作业”页面。</translation>
    </message>
    <message>
        <source>Node counts</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>such as 1,2,4,8</source>
        <translation>如 1,2,4,8</translation>
    </message>
    <message>
        <source>hpl.sh flags</source>
        <translation>hpl.sh 参数</translation>
    </message>
    <message>
        <source>As the image needs</source>
        <translation>根据镜像选择</translation>
    </message>
    <message>
        <source>Single-node runs on each host</source>
        <translation>在每台主机上做单节点运行</translation>
    </message>
    <message>
        <source>Save HPL.dat</source>
        <translation>保存 HPL.dat</translation>
    </message>
    <message>
        <source>HPL&apos;s input (*.dat)</source>
        <translation>HPL 输入文件 (*.dat)</translation>
    </message>
    <message>
        <source>HPC Challenge&apos;s input (*.txt)</source>
        <translation>HPC Challenge 输入文件 (*.txt)</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::HplPane</name>
    <message>
        <source>The process grid over the nodes</source>
        <translation>各节点上的进程网格</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>The first row is the plan. Double-click another to take it.</source>
        <translation>第一行是当前方案。双击其他行即可采用。</translation>
    </message>
    <message>
        <source>Share of the memory</source>
        <translation>内存占比</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Process grid</source>
        <translation>进程网格</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Each choice with its reason</source>
        <translation>各项选择及其理由</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Inspector</name>
    <message>
        <source>Details of the selection</source>
        <translation>所选项的详情</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::JobPage</name>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Copy file</source>
        <translation>复制文件</translation>
    </message>
    <message>
        <source>Export all files…</source>
        <translation>导出所有文件…</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>程序和参数</translation>
    </message>
    <message>
        <source>such as ./app --steps 100</source>
        <translation>如 ./app --steps 100</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>站点默认</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>启动器</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>常用默认</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>such as 30m or 2h</source>
        <translation>如 30m 或 2h</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>the site&apos;s</source>
        <translation>站点默认</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Every rank sees all GPUs</source>
        <translation>每个 rank 可见所有 GPU</translation>
    </message>
    <message>
        <source>Run a probe of the binding</source>
        <translation>运行绑定探测</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>the program&apos;s</source>
        <translation>同程序名</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>such as gpu[01-04]</source>
        <translation>如 gpu[01-04]</translation>
    </message>
    <message>
        <source>Site profile</source>
        <translation>站点配置</translation>
    </message>
    <message>
        <source>path of the file</source>
        <translation>文件路径</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>OpenMP</source>
        <translation>OpenMP</translation>
    </message>
    <message>
        <source>The usual form</source>
        <translation>常用形式</translation>
    </message>
    <message>
        <source>NICs for</source>
        <translation>网卡用于</translation>
    </message>
    <message>
        <source>The fabric&apos;s library</source>
        <translation>互连网络的库</translation>
    </message>
    <message>
        <source>Bind in the wrapper</source>
        <translation>在包装脚本中绑定</translation>
    </message>
    <message>
        <source>Only part of a node</source>
        <translation>只用部分节点资源</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>such as app.sif</source>
        <translation>如 app.sif</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>As the image needs</source>
        <translation>根据镜像选择</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>挂载</translation>
    </message>
    <message>
        <source>such as /data:/data</source>
        <translation>如 /data:/data</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>你自己的脚本</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>such as 23.02</source>
        <translation>如 23.02</translation>
    </message>
    <message>
        <source>Load scripts…</source>
        <translation>加载脚本…</translation>
    </message>
    <message>
        <source>Load a job script and its wrappers</source>
        <translation>加载作业脚本及其包装脚本</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::LearningPage</name>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>The kernels to build</source>
        <translation>要构建的内核</translation>
    </message>
    <message>
        <source>Kernel times so far</source>
        <translation>目前的内核耗时</translation>
    </message>
    <message>
        <source>Load runs…</source>
        <translation>加载运行记录…</translation>
    </message>
    <message>
        <source>Load EAR&apos;s runs</source>
        <translation>加载 EAR 的运行记录</translation>
    </message>
    <message>
        <source>Load a folder of runs…</source>
        <translation>加载运行记录文件夹…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>a synthetic example</source>
        <translation>合成示例</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Island</translation>
    </message>
    <message>
        <source>Export the coefficients…</source>
        <translation>导出系数…</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>such as node[01-64]</source>
        <translation>如 node[01-64]</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>all hosts</source>
        <translation>所有主机</translation>
    </message>
    <message>
        <source>P-states</source>
        <translation>P-state</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>such as bt-mz=C:600</source>
        <translation>如 bt-mz=C:600</translation>
    </message>
    <message>
        <source>Export the jobs…</source>
        <translation>导出作业…</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>性能损失</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Default GHz</source>
        <translation>默认 GHz</translation>
    </message>
    <message>
        <source>as EAR ships</source>
        <translation>同 EAR 默认值</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>EAR&apos;s flags</source>
        <translation>EAR 参数</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>站点默认</translation>
    </message>
    <message>
        <source>Start with Intel&apos;s mpirun</source>
        <translation>用 Intel 的 mpirun 启动</translation>
    </message>
    <message>
        <source>Keep runs with turbo</source>
        <translation>保留睿频运行</translation>
    </message>
    <message>
        <source>Keep ordinary runs</source>
        <translation>保留普通运行</translation>
    </message>
    <message>
        <source>Skip incomplete nodes</source>
        <translation>跳过不完整的节点</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Settings and details</source>
        <translation>设置和详情</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Menus</name>
    <message>
        <source>What if</source>
        <translation>推演</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save the project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Merge a second view…</source>
        <translation>合并第二个视图(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save the no&amp;de as…</source>
        <translation>将节点另存为(&amp;D)…</translation>
    </message>
    <message>
        <source>Save NCCL&apos;s topology for a &amp;virtual machine…</source>
        <translation>为虚拟机保存 NCCL 拓扑(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste a file or its text</source>
        <translation>粘贴文件或其文本(&amp;P)</translation>
    </message>
    <message>
        <source>Paste a &amp;second view</source>
        <translation>粘贴第二个视图(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Find a part</source>
        <translation>查找部件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;What if</source>
        <translation>推演(&amp;W)</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::NodeGallery</name>
    <message>
        <source>Built-in nodes</source>
        <translation>内置节点</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::NodePage</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>For what the file lacks or gets wrong:</source>
        <translation>用于补充或更正文件内容：</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU 型号</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>such as 40G</source>
        <translation>如 40G</translation>
    </message>
    <message>
        <source>Node memory</source>
        <translation>节点内存</translation>
    </message>
    <message>
        <source>such as 512G</source>
        <translation>如 512G</translation>
    </message>
    <message>
        <source>NIC speed</source>
        <translation>网卡速率</translation>
    </message>
    <message>
        <source>such as 200G</source>
        <translation>如 200G</translation>
    </message>
    <message>
        <source>Take all ports to be up</source>
        <translation>将所有端口视为连通</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::NodeTreesView</name>
    <message>
        <source>The trees between nodes</source>
        <translation>节点间的树</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Opener</name>
    <message>
        <source>Open a topology, a project, scripts or logs</source>
        <translation>打开拓扑、项目、脚本或日志</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Page</name>
    <message>
        <source>Views of the page</source>
        <translation>页面的视图</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::PartTree</name>
    <message>
        <source>Find a name, address or CPU</source>
        <translation>查找名称、地址或 CPU</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>未找到任何内容</translation>
    </message>
    <message>
        <source>Parts of the node</source>
        <translation>节点的部件</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::PictureView</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export as SVG, PDF or PNG</source>
        <translation>导出为 SVG、PDF 或 PNG</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::PlotView</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export as SVG, PDF or PNG, or the numbers as CSV</source>
        <translation>导出为 SVG、PDF 或 PNG，或将数据导出为 CSV</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ProjectBar</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>&amp;Node</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>Node &amp;count</source>
        <translation>节点数(&amp;C)</translation>
    </message>
    <message>
        <source>remove gpu3, or right-click a part</source>
        <translation>remove gpu3，或右键单击部件</translation>
    </message>
    <message>
        <source>&amp;What if</source>
        <translation>推演(&amp;W)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Ranks: %L1</source>
        <translation>Rank 数：%L1</translation>
    </message>
    <message>
        <source>%1    Library: %2</source>
        <translation>%1    通信库：%2</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ProjectPage</name>
    <message>
        <source>After the what-if</source>
        <translation>推演之后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>未保存的工作在崩溃后将无法恢复。%1</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::TopologyView</name>
    <message>
        <source>Picture of the node</source>
        <translation>节点拓扑图</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::WelcomePage</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Or try a built-in node</source>
        <translation>或试用内置节点</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Examine this machine</source>
        <translation>检测本机</translation>
    </message>
    <message>
        <source>Drop or paste a topology, a project, a job script or a log anywhere in this window. To get the topology of a node, run there:</source>
        <translation>将拓扑、项目、作业脚本或日志拖放或粘贴到此窗口的任意位置。要获取节点的拓扑，请在该节点上运行：</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::WhatIfPanel</name>
    <message>
        <source>What the what-if changes</source>
        <translation>推演带来的变化</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::WinnerMapView</name>
    <message>
        <source>Map of the winner over size and node count</source>
        <translation>不同消息大小和节点数下的最优算法图</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Workbench</name>
    <message>
        <source>Restore the unsaved work?</source>
        <translation>恢复未保存的工作？</translation>
    </message>
    <message>
        <source>ClusterTune ended with a project that was never saved.</source>
        <translation>ClusterTune 退出时有一个从未保存的项目。</translation>
    </message>
    <message>
        <source>ClusterTune ended with unsaved changes to %1.</source>
        <translation>ClusterTune 退出时 %1 有未保存的更改。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Worker</name>
    <message>
        <source>Cancelled. The last result stays.</source>
        <translation>已取消。保留上一个结果。</translation>
    </message>
    <message>
        <source>Preparing the files</source>
        <translation>正在准备文件</translation>
    </message>
</context>
</TS>
