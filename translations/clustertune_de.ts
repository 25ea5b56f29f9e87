<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>clustertune</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>The run differs from the prediction in: {what}.</source>
        <translation>Der Lauf weicht hierin von der Vorhersage ab: {what}.</translation>
    </message>
    <message>
        <source>--env gives the prediction the run&apos;s settings.</source>
        <translation>Mit --env erhält die Vorhersage die Einstellungen des Laufs.</translation>
    </message>
    <message>
        <source>First ring</source>
        <translation>Erster Ring</translation>
    </message>
    <message>
        <source>Worst route in the rings</source>
        <translation>Schlechteste Route in den Ringen</translation>
    </message>
    <message>
        <source>Between GPUs</source>
        <translation>Zwischen GPUs</translation>
    </message>
    <message>
        <source>GPUs exchange data through the host&apos;s memory, although they have links of their own.</source>
        <translation>Die GPUs tauschen Daten über den Hostspeicher aus, obwohl sie eigene Links haben.</translation>
    </message>
    <message>
        <source>Look for NCCL_P2P_DISABLE, and for --gpus-per-task, which hides the GPUs from each other.</source>
        <translation>Suchen Sie nach NCCL_P2P_DISABLE und nach --gpus-per-task, das die GPUs voreinander verbirgt.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>The run used sockets, although the node has RDMA.</source>
        <translation>Der Lauf nutzte Sockets, obwohl der Knoten RDMA hat.</translation>
    </message>
    <message>
        <source>Look for NCCL_IB_DISABLE, NCCL_IB_HCA, and a missing network plug-in or libibverbs.</source>
        <translation>Prüfen Sie NCCL_IB_DISABLE und NCCL_IB_HCA und ob ein Netzwerk-Plug-in oder libibverbs fehlt.</translation>
    </message>
    <message>
        <source>No connection used GPUDirect RDMA.</source>
        <translation>Keine Verbindung nutzte GPUDirect RDMA.</translation>
    </message>
    <message>
        <source>Load nvidia-peermem or use DMA-BUF, and look at NCCL_NET_GDR_LEVEL.</source>
        <translation>Laden Sie nvidia-peermem oder nutzen Sie DMA-BUF, und prüfen Sie NCCL_NET_GDR_LEVEL.</translation>
    </message>
    <message>
        <source>NICs in use</source>
        <translation>Genutzte NICs</translation>
    </message>
    <message>
        <source>{collective} from {size}</source>
        <translation>{collective} ab {size}</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>In the log</source>
        <translation>Im Log</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>In the model of {library}, rings carry {now} GB/s against {healthy} without this fault; nodes: {nodes}.</source>
        <translation>Im Modell von {library} übertragen die Ringe {now} GB/s gegenüber {healthy} ohne diesen Fehler; Knoten: {nodes}.</translation>
    </message>
    <message>
        <source>In the model of {library}, rings carry {now} GB/s, and no more without this fault; nodes: {nodes}.</source>
        <translation>Im Modell von {library} übertragen die Ringe {now} GB/s, ohne diesen Fehler auch nicht mehr; Knoten: {nodes}.</translation>
    </message>
    <message>
        <source>From {first} to {last} the measured rate is {percent}% below the forecast.</source>
        <translation>Von {first} bis {last} liegt die gemessene Rate {percent}&#xa0;% unter der Prognose.</translation>
    </message>
    <message>
        <source>There is no forecast for {test}.</source>
        <translation>Für {test} gibt es keine Prognose.</translation>
    </message>
    <message>
        <source>The logs have no results to compare with a forecast.</source>
        <translation>Die Logs enthalten keine Ergebnisse, die sich mit einer Prognose vergleichen lassen.</translation>
    </message>
    <message>
        <source>The log does not name its collective. By its columns it is taken to be {test}.</source>
        <translation>Das Log nennt sein Kollektiv nicht. Anhand der Spalten wird {test} angenommen.</translation>
    </message>
    <message>
        <source>Name it with --collective.</source>
        <translation>Geben Sie es mit --collective an.</translation>
    </message>
    <message>
        <source>The log has {ranks} ranks on {hosts} nodes, which does not fit a node of {gpus} GPUs.</source>
        <translation>Das Log hat {ranks} Ranks auf {hosts} Knoten, was nicht zu einem Knoten mit {gpus} GPUs passt.</translation>
    </message>
    <message>
        <source>The log lists {hosts} nodes, so it is compared with a job of that many and not of {given}.</source>
        <translation>Das Log nennt {hosts} Knoten und wird daher mit einem Job dieser Größe verglichen, nicht mit {given} Knoten.</translation>
    </message>
    <message>
        <source>The log uses {count} of the node&apos;s GPUs, which are taken to be the first.</source>
        <translation>Das Log nutzt {count} der GPUs des Knotens; es werden die ersten angenommen.</translation>
    </message>
    <message>
        <source>By the file&apos;s name, the run is taken to have been forced to {method}.</source>
        <translation>Anhand des Dateinamens wird angenommen, dass im Lauf {method} erzwungen wurde.</translation>
    </message>
    <message>
        <source>The job has one rank, no message, or no algorithm under these settings.</source>
        <translation>Der Job hat nur einen Rank, keine Nachricht oder mit diesen Einstellungen keinen Algorithmus.</translation>
    </message>
    <message>
        <source>The log&apos;s bus bandwidth is {factor} times its algorithm bandwidth, but for {test} on {ranks} ranks that would be {expected}.</source>
        <translation>Die Busbandbreite im Log ist das {factor}-Fache der Algorithmusbandbreite, bei {test} auf {ranks} Ranks wäre der Faktor aber {expected}.</translation>
    </message>
    <message>
        <source>Check --nodes and --collective.</source>
        <translation>Prüfen Sie --nodes und --collective.</translation>
    </message>
    <message>
        <source>Normal: at the largest size the measured rate is {percent}% of the forecast.</source>
        <translation>Normal: Bei der größten Nachricht erreicht die gemessene Rate {percent}&#xa0;% der Prognose.</translation>
    </message>
    <message>
        <source>None of the faults that were tried fits the curve. Run again with NCCL_DEBUG=INFO.</source>
        <translation>Keiner der geprüften Fehler passt zur Kurve. Wiederholen Sie den Lauf mit NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>What fits the curve, the best first: {faults}.</source>
        <translation>Zur Kurve passt, das Beste zuerst: {faults}.</translation>
    </message>
    <message>
        <source>{collective} on {ranks} ranks</source>
        <translation>{collective} auf {ranks} Ranks</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Measured (µs)</source>
        <translation>Gemessen (µs)</translation>
    </message>
    <message>
        <source>Forecast (µs)</source>
        <translation>Prognose (µs)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Calibrated (µs)</source>
        <translation>Kalibriert (µs)</translation>
    </message>
    <message>
        <source>Rate (% of forecast)</source>
        <translation>Rate (% der Prognose)</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off</source>
        <translation>GPUDirect RDMA ist aus</translation>
    </message>
    <message>
        <source>One NIC is not used</source>
        <translation>Eine NIC wird nicht genutzt</translation>
    </message>
    <message>
        <source>Half of the NICs are not used</source>
        <translation>Die Hälfte der NICs wird nicht genutzt</translation>
    </message>
    <message>
        <source>Only one NIC is used</source>
        <translation>Nur eine NIC wird genutzt</translation>
    </message>
    <message>
        <source>One NIC&apos;s PCI link has half its lanes</source>
        <translation>Der PCI-Link einer NIC hat nur die Hälfte seiner Lanes</translation>
    </message>
    <message>
        <source>The ports run at half their speed</source>
        <translation>Die Ports laufen mit halber Geschwindigkeit</translation>
    </message>
    <message>
        <source>Sockets are used in place of RDMA</source>
        <translation>Statt RDMA werden Sockets genutzt</translation>
    </message>
    <message>
        <source>The GPUs do not reach each other directly (no P2P)</source>
        <translation>Die GPUs erreichen einander nicht direkt (kein P2P)</translation>
    </message>
    <message>
        <source>One GPU&apos;s PCI link has half its lanes</source>
        <translation>Der PCI-Link einer GPU hat nur die Hälfte seiner Lanes</translation>
    </message>
    <message>
        <source>Some of one GPU&apos;s own links are down</source>
        <translation>Einige der eigenen Links einer GPU sind inaktiv</translation>
    </message>
    <message>
        <source>NVLS is off</source>
        <translation>NVLS ist aus</translation>
    </message>
    <message>
        <source>Each of the {ranks} ranks can have at most {most} cores here, not {asked}.</source>
        <translation>Jeder der {ranks} Ranks kann hier höchstens {most} Kerne haben, nicht {asked}.</translation>
    </message>
    <message>
        <source>Reorder the CPUs or the GPUs.</source>
        <translation>Ordnen Sie die CPUs oder die GPUs um.</translation>
    </message>
    <message>
        <source>--policy nearest keeps each rank on its GPU&apos;s own cores.</source>
        <translation>--policy nearest hält jeden Rank auf den Kernen seiner GPU.</translation>
    </message>
    <message>
        <source>No rank uses GPUs {gpus}.</source>
        <translation>Kein Rank nutzt die GPUs {gpus}.</translation>
    </message>
    <message>
        <source>Choose a number of ranks that suits the GPUs, or name those to use with --gpus.</source>
        <translation>Wählen Sie eine Rank-Zahl, die zu den GPUs passt, oder nennen Sie die zu nutzenden mit --gpus.</translation>
    </message>
    <message>
        <source>Some tiles or partitions of GPUs {gpus} stay idle.</source>
        <translation>Einige Tiles oder Partitionen der GPUs {gpus} bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>Several ranks take turns on each of the GPUs {gpus}.</source>
        <translation>Auf jeder der GPUs {gpus} wechseln sich mehrere Ranks ab.</translation>
    </message>
    <message>
        <source>NCCL and RCCL refuse two ranks on one GPU. On NVIDIA&apos;s, MPS lets them run at once.</source>
        <translation>NCCL und RCCL lehnen zwei Ranks auf einer GPU ab. Auf GPUs von NVIDIA können sie mit MPS gleichzeitig laufen.</translation>
    </message>
    <message>
        <source>Give each rank a GPU.</source>
        <translation>Geben Sie jedem Rank eine GPU.</translation>
    </message>
    <message>
        <source>Give each rank the NIC nearest to its GPU or its cores.</source>
        <translation>Geben Sie jedem Rank die NIC, die seiner GPU oder seinen Kernen am nächsten liegt.</translation>
    </message>
    <message>
        <source>The node has no GPUs to choose from.</source>
        <translation>Der Knoten hat keine GPUs zur Auswahl.</translation>
    </message>
    <message>
        <source>GPUs {list} cannot be used, because the node has only {gpus}.</source>
        <translation>Die GPUs {list} sind nicht nutzbar, da der Knoten nur {gpus} hat.</translation>
    </message>
    <message>
        <source>{ranks} ranks with {each} GPUs each need more than the {count} that there are.</source>
        <translation>{ranks} Ranks mit je {each} GPUs brauchen mehr als die vorhandenen {count}.</translation>
    </message>
    <message>
        <source>The reserved CPUs leave no core for the ranks.</source>
        <translation>Die reservierten CPUs lassen keinen Kern für die Ranks übrig.</translation>
    </message>
    <message>
        <source>A map has {entries} entries, but there are {ranks} ranks on a node.</source>
        <translation>Eine Zuordnung hat {entries} Einträge, es gibt aber {ranks} Ranks pro Knoten.</translation>
    </message>
    <message>
        <source>--comm-cpus names {named} CPUs, but --comm-cores asks for {count}.</source>
        <translation>--comm-cpus nennt {named} CPUs, --comm-cores verlangt aber {count}.</translation>
    </message>
    <message>
        <source>{count} communication cores leave none of the {all} known cores for the ranks.</source>
        <translation>{count} Kommunikationskerne lassen keinen der {all} bekannten Kerne für die Ranks übrig.</translation>
    </message>
    <message>
        <source>The node shows no HBM or MCDRAM beside its ordinary memory, so none is preferred.</source>
        <translation>Der Knoten zeigt neben dem normalen Speicher weder HBM noch MCDRAM, daher wird keiner bevorzugt.</translation>
    </message>
    <message>
        <source>On part of a node the scheduler picks the cores, so a job can have no maps and no communication cores.</source>
        <translation>Auf einem Teil eines Knotens wählt der Scheduler die Kerne, daher kann der Job weder Zuordnungen noch Kommunikationskerne haben.</translation>
    </message>
    <message>
        <source>Several ranks share each of the cores {list}.</source>
        <translation>Jeden der Kerne {list} teilen sich mehrere Ranks.</translation>
    </message>
    <message>
        <source>There are fewer cores than ranks. Start fewer ranks, or reserve fewer CPUs.</source>
        <translation>Es gibt weniger Kerne als Ranks. Starten Sie weniger Ranks oder reservieren Sie weniger CPUs.</translation>
    </message>
    <message>
        <source>Give each rank cores of its own.</source>
        <translation>Geben Sie jedem Rank eigene Kerne.</translation>
    </message>
    <message>
        <source>Leave out the cores of CPUs {list}.</source>
        <translation>Lassen Sie die Kerne der CPUs {list} weg.</translation>
    </message>
    <message>
        <source>{count} of {all} cores stay idle: {list}.</source>
        <translation>{count} von {all} Kernen bleiben ungenutzt: {list}.</translation>
    </message>
    <message>
        <source>The ranks have between {fewest} and {most} cores, so the larger may wait for the smaller.</source>
        <translation>Die Ranks haben zwischen {fewest} und {most} Kerne, die größeren warten also womöglich auf die kleineren.</translation>
    </message>
    <message>
        <source>Keep each rank within a package, even if some cores then stay idle.</source>
        <translation>Halten Sie jeden Rank in einem Sockel, auch wenn dann Kerne ungenutzt bleiben.</translation>
    </message>
    <message>
        <source>The file lists no CPUs, so the ranks are not bound to any.</source>
        <translation>Die Datei nennt keine CPUs, daher werden die Ranks an keine gebunden.</translation>
    </message>
    <message>
        <source>The XML of lstopo has the whole node.</source>
        <translation>Das XML von lstopo enthält den ganzen Knoten.</translation>
    </message>
    <message>
        <source>On part of a node the scheduler picks the cores and GPUs. The amounts hold, and the numbers are an example.</source>
        <translation>Auf einem Teil eines Knotens wählt der Scheduler Kerne und GPUs. Die Mengen stimmen, die Nummern sind ein Beispiel.</translation>
    </message>
    <message>
        <source>Bind each rank to the NUMA nodes of its cores.</source>
        <translation>Binden Sie jeden Rank an die NUMA-Knoten seiner Kerne.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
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
        <translation>NIC</translation>
    </message>
    <message>
        <source>CPUs {list} serve the communication library.</source>
        <translation>Die CPUs {list} dienen der Kommunikationsbibliothek.</translation>
    </message>
    <message>
        <source>The cores of CPUs {list} are reserved.</source>
        <translation>Die Kerne der CPUs {list} sind reserviert.</translation>
    </message>
    <message>
        <source>These NUMA nodes are preferred, not binding.</source>
        <translation>Diese NUMA-Knoten werden bevorzugt, sind aber nicht bindend.</translation>
    </message>
    <message>
        <source>Memory is not bound.</source>
        <translation>Der Speicher ist nicht gebunden.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not {expected}.</source>
        <translation>„{value}“ ist ungültig; erwartet: {expected}.</translation>
    </message>
    <message>
        <source>a list of this node&apos;s CPUs, which are {list}</source>
        <translation>eine Liste von CPUs dieses Knotens, also aus {list}</translation>
    </message>
    <message>
        <source>a list of this node&apos;s NUMA nodes that have memory</source>
        <translation>eine Liste von NUMA-Knoten dieses Knotens, die Speicher haben</translation>
    </message>
    <message>
        <source>a GPU of this node, or a tile such as 0.1</source>
        <translation>eine GPU dieses Knotens oder ein Tile wie 0.1</translation>
    </message>
    <message>
        <source>either whole GPUs or tiles of one GPU</source>
        <translation>entweder ganze GPUs oder Tiles einer GPU</translation>
    </message>
    <message>
        <source>a port of this node</source>
        <translation>ein Port dieses Knotens</translation>
    </message>
    <message>
        <source>The port {port} is down; --assume-up overrides that.</source>
        <translation>Der Port {port} ist inaktiv; --assume-up übergeht das.</translation>
    </message>
    <message>
        <source>The command &quot;{command}&quot; has no such flag.</source>
        <translation>Der Befehl „{command}“ hat keine solche Option.</translation>
    </message>
    <message>
        <source>It must be one of {known}.</source>
        <translation>Erlaubt sind: {known}.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a version of Slurm such as 23.02.</source>
        <translation>„{value}“ ist keine Slurm-Version wie 23.02.</translation>
    </message>
    <message>
        <source>22.05 and 23.02</source>
        <translation>22.05 und 23.02</translation>
    </message>
    <message>
        <source>21.08 and earlier</source>
        <translation>21.08 und älter</translation>
    </message>
    <message>
        <source>23.11 and later</source>
        <translation>23.11 und neuer</translation>
    </message>
    <message>
        <source>where the job starts its program</source>
        <translation>wo der Job sein Programm startet</translation>
    </message>
    <message>
        <source>This is a wrapper without its job, so it is followed for {ranks} unbound ranks with {name} set.</source>
        <translation>Dies ist ein Wrapper ohne seinen Job, daher wird er für {ranks} ungebundene Ranks mit gesetztem {name} nachvollzogen.</translation>
    </message>
    <message>
        <source>Give the job script too, or --ranks-per-node.</source>
        <translation>Geben Sie auch das Jobskript an, oder --ranks-per-node.</translation>
    </message>
    <message>
        <source>all of the script within its limit of steps</source>
        <translation>der Rest des Skripts jenseits der Höchstzahl an Schritten</translation>
    </message>
    <message>
        <source>The lines end in CR, which sbatch refuses and bash takes for text.</source>
        <translation>Die Zeilen enden mit CR, was sbatch ablehnt und bash für Text hält.</translation>
    </message>
    <message>
        <source>Save it with LF alone; dos2unix does that.</source>
        <translation>Speichern Sie die Datei nur mit LF; dos2unix erledigt das.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, so its first line names no shell.</source>
        <translation>Die Datei beginnt mit einer Byte Order Mark, daher nennt ihre erste Zeile keine Shell.</translation>
    </message>
    <message>
        <source>Save it without one.</source>
        <translation>Speichern Sie sie ohne diese.</translation>
    </message>
    <message>
        <source>Two scripts have this name, and a job finds its wrappers by name. Audit them one after the other.</source>
        <translation>Zwei Skripte tragen diesen Namen, und ein Job findet seine Wrapper über den Namen. Prüfen Sie sie nacheinander.</translation>
    </message>
    <message>
        <source>It is empty, or is not a script in UTF-8.</source>
        <translation>Die Datei ist leer oder kein Skript in UTF-8.</translation>
    </message>
    <message>
        <source>On Slurm {versions}: {message}</source>
        <translation>Unter Slurm {versions}: {message}</translation>
    </message>
    <message>
        <source>sbatch does not understand &quot;{word}&quot; here.</source>
        <translation>sbatch versteht „{word}“ hier nicht.</translation>
    </message>
    <message>
        <source>Put a value with blanks between quotes, and leave no blank around =.</source>
        <translation>Setzen Sie Werte mit Leerzeichen in Anführungszeichen und lassen Sie um = kein Leerzeichen.</translation>
    </message>
    <message>
        <source>--{name} is an option of srun, and sbatch refuses it.</source>
        <translation>--{name} ist eine Option von srun, die sbatch ablehnt.</translation>
    </message>
    <message>
        <source>Move it to the srun line.</source>
        <translation>Verschieben Sie sie in die srun-Zeile.</translation>
    </message>
    <message>
        <source>Slurm takes no text after the last bracket of a host list.</source>
        <translation>Slurm erlaubt keinen Text nach der letzten Klammer einer Hostliste.</translation>
    </message>
    <message>
        <source>Name each host in full.</source>
        <translation>Schreiben Sie jeden Hostnamen aus.</translation>
    </message>
    <message>
        <source>The scheduler reads this line before the shell does, so the variable stays as text.</source>
        <translation>Der Scheduler liest diese Zeile vor der Shell, daher bleibt die Variable als Text stehen.</translation>
    </message>
    <message>
        <source>Write the value, or give the option on the command line.</source>
        <translation>Schreiben Sie den Wert aus oder geben Sie die Option auf der Kommandozeile an.</translation>
    </message>
    <message>
        <source>LSF&apos;s time limit is hours and minutes, without seconds.</source>
        <translation>Das Zeitlimit von LSF besteht aus Stunden und Minuten, ohne Sekunden.</translation>
    </message>
    <message>
        <source>-nnodes exists only on machines like Summit; plain LSF takes -n and span[ptile].</source>
        <translation>-nnodes gibt es nur auf Maschinen wie Summit; normales LSF erwartet -n und span[ptile].</translation>
    </message>
    <message>
        <source>The scheduler reads no directive after the first command.</source>
        <translation>Nach dem ersten Befehl liest der Scheduler keine Direktive mehr.</translation>
    </message>
    <message>
        <source>Move it above that command.</source>
        <translation>Verschieben Sie sie vor diesen Befehl.</translation>
    </message>
    <message>
        <source>There is no GPU {entry} among the {count} that the rank can see.</source>
        <translation>Unter den {count} GPUs, die der Rank sieht, gibt es keine GPU {entry}.</translation>
    </message>
    <message>
        <source>Ask for as many GPUs as the ranks select, or start fewer ranks.</source>
        <translation>Fordern Sie so viele GPUs an, wie die Ranks auswählen, oder starten Sie weniger Ranks.</translation>
    </message>
    <message>
        <source>{name} counts among the GPUs that {first} left, so these ranks have none.</source>
        <translation>{name} zählt innerhalb der GPUs, die {first} übrig gelassen hat, daher haben diese Ranks keine.</translation>
    </message>
    <message>
        <source>Set only {name}.</source>
        <translation>Setzen Sie nur {name}.</translation>
    </message>
    <message>
        <source>Slurm has bound each rank to its GPUs, and with device cgroups they are numbered from 0. These ranks select one that they cannot see.</source>
        <translation>Slurm hat jeden Rank an seine GPUs gebunden, und mit Device-cgroups werden diese ab 0 nummeriert. Diese Ranks wählen eine, die sie nicht sehen.</translation>
    </message>
    <message>
        <source>Ask with --gpus-per-node, or leave the choice to Slurm.</source>
        <translation>Fordern Sie sie mit --gpus-per-node an oder überlassen Sie Slurm die Wahl.</translation>
    </message>
    <message>
        <source>the value of {name}</source>
        <translation>der Wert von {name}</translation>
    </message>
    <message>
        <source>In the FLAT hierarchy each tile is a device of its own, and a mask such as {entry} selects none.</source>
        <translation>In der Hierarchie FLAT ist jedes Tile ein eigenes Gerät, und eine Maske wie {entry} wählt keines aus.</translation>
    </message>
    <message>
        <source>Set ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE.</source>
        <translation>Setzen Sie ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE.</translation>
    </message>
    <message>
        <source>These GPUs do not read {name}.</source>
        <translation>Diese GPUs lesen {name} nicht.</translation>
    </message>
    <message>
        <source>The job uses GPUs but asks for none, which works only where the site gives whole nodes.</source>
        <translation>Der Job nutzt GPUs, fordert aber keine an. Das geht nur, wo der Standort ganze Knoten vergibt.</translation>
    </message>
    <message>
        <source>Add --gpus-per-node.</source>
        <translation>Fügen Sie --gpus-per-node hinzu.</translation>
    </message>
    <message>
        <source>What the mask selects depends on ZE_FLAT_DEVICE_HIERARCHY, which a module may set either way. COMPOSITE is assumed.</source>
        <translation>Was die Maske auswählt, hängt von ZE_FLAT_DEVICE_HIERARCHY ab, das ein Modul so oder so setzen kann. Angenommen wird COMPOSITE.</translation>
    </message>
    <message>
        <source>Without CUDA_DEVICE_ORDER=PCI_BUS_ID, CUDA&apos;s numbers may differ from those of nvidia-smi. They are taken to be the same.</source>
        <translation>Ohne CUDA_DEVICE_ORDER=PCI_BUS_ID können die Nummern von CUDA von denen in nvidia-smi abweichen. Sie werden als gleich angenommen.</translation>
    </message>
    <message>
        <source>This removes shared memory or ends processes by name, which also hits other jobs on the node.</source>
        <translation>Dies entfernt Shared Memory oder beendet Prozesse nach Namen und trifft damit auch andere Jobs auf dem Knoten.</translation>
    </message>
    <message>
        <source>Leave the clean-up to the scheduler.</source>
        <translation>Überlassen Sie das Aufräumen dem Scheduler.</translation>
    </message>
    <message>
        <source>With a blank in the variable, or nothing, this removes other folders than the one meant.</source>
        <translation>Ist die Variable leer oder enthält sie ein Leerzeichen, löscht dies andere Ordner als den gemeinten.</translation>
    </message>
    <message>
        <source>Quote it, and stop if it is empty.</source>
        <translation>Setzen Sie sie in Anführungszeichen und brechen Sie ab, wenn sie leer ist.</translation>
    </message>
    <message>
        <source>The scheduler keeps a copy of the script, and with it the value of {name}.</source>
        <translation>Der Scheduler bewahrt eine Kopie des Skripts auf und damit den Wert von {name}.</translation>
    </message>
    <message>
        <source>Read it from a file that only you can open.</source>
        <translation>Lesen Sie ihn aus einer Datei, die nur Sie öffnen können.</translation>
    </message>
    <message>
        <source>If the last option lacks its value, shift 2 fails and this loop never ends.</source>
        <translation>Fehlt der letzten Option ihr Wert, schlägt shift 2 fehl und diese Schleife endet nie.</translation>
    </message>
    <message>
        <source>Stop when shift fails.</source>
        <translation>Brechen Sie ab, wenn shift fehlschlägt.</translation>
    </message>
    <message>
        <source>The script declares sh but uses what only bash has, first on line {line}. Where sh is dash, it fails.</source>
        <translation>Das Skript deklariert sh, nutzt aber Mittel, die nur bash hat, zuerst in Zeile {line}. Wo sh dash ist, schlägt es fehl.</translation>
    </message>
    <message>
        <source>Every job that starts from this folder writes the same file of hosts.</source>
        <translation>Jeder Job, der aus diesem Ordner startet, schreibt dieselbe Hostdatei.</translation>
    </message>
    <message>
        <source>Put the job&apos;s id into its name.</source>
        <translation>Nehmen Sie die Job-ID in ihren Namen auf.</translation>
    </message>
    <message>
        <source>The node has no CPUs {list}; its own are {all}.</source>
        <translation>Der Knoten hat keine CPUs {list}; er hat {all}.</translation>
    </message>
    <message>
        <source>The list may be for another kind of node. &quot;affinity&quot; gives this one&apos;s.</source>
        <translation>Die Liste gilt vielleicht für einen anderen Knotentyp. „affinity“ liefert die für diesen.</translation>
    </message>
    <message>
        <source>The node has no NUMA node {list}; its own are {all}.</source>
        <translation>Der Knoten hat keinen NUMA-Knoten {list}; er hat {all}.</translation>
    </message>
    <message>
        <source>The launch has more ranks on a node than the limit of {limit}.</source>
        <translation>Der Start überschreitet die Grenze von {limit} Ranks pro Knoten.</translation>
    </message>
    <message>
        <source>The list has {count} entries for {ranks} ranks on a node.</source>
        <translation>Die Liste hat {count} Einträge für {ranks} Ranks pro Knoten.</translation>
    </message>
    <message>
        <source>Give an entry for each local rank.</source>
        <translation>Geben Sie für jeden lokalen Rank einen Eintrag an.</translation>
    </message>
    <message>
        <source>the number of ranks</source>
        <translation>die Zahl der Ranks</translation>
    </message>
    <message>
        <source>{all} ranks with {each} on a node leave some of the {nodes} nodes idle.</source>
        <translation>{all} Ranks mit {each} pro Knoten lassen einige der {nodes} Knoten ungenutzt.</translation>
    </message>
    <message>
        <source>The first count is that of all processes, not of the nodes: {count}.</source>
        <translation>Die erste Zahl ist die aller Prozesse, nicht die der Knoten: {count}.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a hexadecimal mask.</source>
        <translation>„{value}“ ist keine hexadezimale Maske.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a list of numbers.</source>
        <translation>„{value}“ ist keine Liste von Zahlen.</translation>
    </message>
    <message>
        <source>MPICH leaves such a rank unbound, and exits with 0.</source>
        <translation>MPICH lässt einen solchen Rank ungebunden und endet mit 0.</translation>
    </message>
    <message>
        <source>MPICH leaves the other ranks unbound.</source>
        <translation>MPICH lässt die übrigen Ranks ungebunden.</translation>
    </message>
    <message>
        <source>Recent Intel MPI needs 0x before each mask. Without it, it pins by its default and exits with 0.</source>
        <translation>Neueres Intel MPI braucht 0x vor jeder Maske. Sonst pinnt es nach seinem Standard und endet mit 0.</translation>
    </message>
    <message>
        <source>What the other ranks get is not defined.</source>
        <translation>Was die übrigen Ranks erhalten, ist nicht definiert.</translation>
    </message>
    <message>
        <source>Intel MPI does not keep the order of this list.</source>
        <translation>Intel MPI hält die Reihenfolge dieser Liste nicht ein.</translation>
    </message>
    <message>
        <source>Give a mask for each rank in I_MPI_PIN_DOMAIN.</source>
        <translation>Geben Sie in I_MPI_PIN_DOMAIN für jeden Rank eine Maske an.</translation>
    </message>
    <message>
        <source>Open MPI binds each of these ranks to one core, where its {threads} threads take turns.</source>
        <translation>Open MPI bindet jeden dieser Ranks an einen Kern, auf dem sich seine {threads} Threads abwechseln.</translation>
    </message>
    <message>
        <source>Give each rank its cores with PE in --map-by.</source>
        <translation>Geben Sie jedem Rank seine Kerne mit PE in --map-by.</translation>
    </message>
    <message>
        <source>Open MPI 4 takes --rankfile FILE, and 5 takes --map-by rankfile:file=FILE.</source>
        <translation>Open MPI 4 erwartet --rankfile FILE, Version 5 erwartet --map-by rankfile:file=FILE.</translation>
    </message>
    <message>
        <source>A rankfile counts logical cores, not Linux&apos;s CPUs, and there is no slot {slot} among these {count}.</source>
        <translation>Ein Rankfile zählt logische Kerne, nicht die CPUs von Linux, und unter diesen {count} gibt es keinen Slot {slot}.</translation>
    </message>
    <message>
        <source>Use --bind-to none and a wrapper, which takes Linux&apos;s numbers.</source>
        <translation>Nutzen Sie --bind-to none und einen Wrapper, der die Nummern von Linux verwendet.</translation>
    </message>
    <message>
        <source>what the rankfile holds</source>
        <translation>was das Rankfile enthält</translation>
    </message>
    <message>
        <source>Outside an allocation, Open MPI 4 refuses a host such as +n0.</source>
        <translation>Außerhalb einer Allokation lehnt Open MPI 4 einen Host wie +n0 ab.</translation>
    </message>
    <message>
        <source>A rankfile needs a line for each rank of the whole job, and this one has {count} for {ranks}.</source>
        <translation>Ein Rankfile braucht eine Zeile für jeden Rank des ganzen Jobs; dieses hat {count} für {ranks}.</translation>
    </message>
    <message>
        <source>{name} does not reach the ranks on other hosts.</source>
        <translation>{name} erreicht die Ranks auf anderen Hosts nicht.</translation>
    </message>
    <message>
        <source>Name it with -x.</source>
        <translation>Geben Sie die Variable mit -x an.</translation>
    </message>
    <message>
        <source>PALS&apos;s --gpu-bind works only for tiles such as 0.1, and only in the COMPOSITE hierarchy.</source>
        <translation>--gpu-bind von PALS funktioniert nur für Tiles wie 0.1 und nur in der Hierarchie COMPOSITE.</translation>
    </message>
    <message>
        <source>Set ZE_AFFINITY_MASK in a wrapper.</source>
        <translation>Setzen Sie ZE_AFFINITY_MASK in einem Wrapper.</translation>
    </message>
    <message>
        <source>In PALS, colons go between ranks and commas within one.</source>
        <translation>In PALS stehen Doppelpunkte zwischen den Ranks und Kommas innerhalb eines Ranks.</translation>
    </message>
    <message>
        <source>The shell ends the command at the first semicolon of the map.</source>
        <translation>Die Shell beendet den Befehl am ersten Semikolon der Zuordnung.</translation>
    </message>
    <message>
        <source>Put the option between quotes.</source>
        <translation>Setzen Sie die Option in Anführungszeichen.</translation>
    </message>
    <message>
        <source>what {name} does</source>
        <translation>was {name} tut</translation>
    </message>
    <message>
        <source>In Flux, semicolons go between ranks.</source>
        <translation>In Flux stehen Semikolons zwischen den Ranks.</translation>
    </message>
    <message>
        <source>The {ranks} workers inherit torchrun&apos;s CPUs, which are those of {cores} cores.</source>
        <translation>Die {ranks} Worker erben die CPUs von torchrun, nämlich die von {cores} Kernen.</translation>
    </message>
    <message>
        <source>Give torchrun the whole node, with --cpu-bind=none.</source>
        <translation>Geben Sie torchrun mit --cpu-bind=none den ganzen Knoten.</translation>
    </message>
    <message>
        <source>SLURM_CPUS_PER_TASK no longer agrees with SLURM_TRES_PER_TASK, so srun stops.</source>
        <translation>SLURM_CPUS_PER_TASK stimmt nicht mehr mit SLURM_TRES_PER_TASK überein, daher bricht srun ab.</translation>
    </message>
    <message>
        <source>Give the count to srun as --cpus-per-task.</source>
        <translation>Übergeben Sie srun die Anzahl mit --cpus-per-task.</translation>
    </message>
    <message>
        <source>srun does not inherit --cpus-per-task from the job, so a rank does not get its {count} CPUs: it has one core, or no binding at all.</source>
        <translation>srun erbt --cpus-per-task nicht vom Job, daher erhält ein Rank nicht seine {count} CPUs: Er hat einen Kern oder gar keine Bindung.</translation>
    </message>
    <message>
        <source>Repeat the option on srun.</source>
        <translation>Wiederholen Sie die Option bei srun.</translation>
    </message>
    <message>
        <source>With a type in --cpu-bind, Slurm drops --hint=nomultithread without a word, and a rank gets {cores} cores in place of {cpus}.</source>
        <translation>Mit einem Typ in --cpu-bind verwirft Slurm --hint=nomultithread stillschweigend, und ein Rank erhält {cores} Kerne statt {cpus}.</translation>
    </message>
    <message>
        <source>Use --threads-per-core=1.</source>
        <translation>Nutzen Sie --threads-per-core=1.</translation>
    </message>
    <message>
        <source>{ranks} ranks of {each} CPUs need more than the node has.</source>
        <translation>{ranks} Ranks mit je {each} CPUs brauchen mehr, als der Knoten hat.</translation>
    </message>
    <message>
        <source>With a CPU count for each task, Slurm picks the step&apos;s CPUs itself, and refuses a mask outside them.</source>
        <translation>Mit einer CPU-Zahl pro Task wählt Slurm die CPUs des Jobschritts selbst und lehnt eine Maske außerhalb davon ab.</translation>
    </message>
    <message>
        <source>Give srun no -c, and unset the variables that it would take one from.</source>
        <translation>Geben Sie srun kein -c und löschen Sie die Variablen, aus denen es den Wert übernehmen würde.</translation>
    </message>
    <message>
        <source>This looks like hwloc&apos;s form of a mask, whose commas srun reads as further ranks.</source>
        <translation>Dies sieht nach einer Maske im Format von hwloc aus, deren Kommas srun als weitere Ranks liest.</translation>
    </message>
    <message>
        <source>Write each rank&apos;s mask as one hexadecimal number.</source>
        <translation>Schreiben Sie die Maske jedes Ranks als eine einzige Hexadezimalzahl.</translation>
    </message>
    <message>
        <source>A mask of 0 binds nothing.</source>
        <translation>Die Maske 0 bindet nichts.</translation>
    </message>
    <message>
        <source>srun stops, even for an entry that no rank uses.</source>
        <translation>srun bricht ab, selbst bei einem Eintrag, den kein Rank nutzt.</translation>
    </message>
    <message>
        <source>srun starts again from the first, without a word.</source>
        <translation>srun beginnt stillschweigend wieder beim ersten.</translation>
    </message>
    <message>
        <source>The list names more cores than are left beside the {count} that the job reserves.</source>
        <translation>Die Liste nennt mehr Kerne, als neben den {count} vom Job reservierten übrig sind.</translation>
    </message>
    <message>
        <source>Leave the reserved cores out.</source>
        <translation>Lassen Sie die reservierten Kerne weg.</translation>
    </message>
    <message>
        <source>With device cgroups, --gpus-per-task shows each rank only its own GPUs, and CUDA IPC and NCCL&apos;s P2P can fail.</source>
        <translation>Mit Device-cgroups zeigt --gpus-per-task jedem Rank nur seine eigenen GPUs, und CUDA IPC sowie P2P von NCCL können fehlschlagen.</translation>
    </message>
    <message>
        <source>Ask with --gpus-per-node, or from Slurm 23.11.4 add --gres-flags=allow-task-sharing.</source>
        <translation>Fordern Sie sie mit --gpus-per-node an oder ergänzen Sie ab Slurm 23.11.4 --gres-flags=allow-task-sharing.</translation>
    </message>
    <message>
        <source>Pyxis wants # after the registry; older releases look for this name on Docker Hub.</source>
        <translation>Pyxis erwartet # nach der Registry; ältere Versionen suchen diesen Namen auf Docker Hub.</translation>
    </message>
    <message>
        <source>Add its folder to --container-mounts.</source>
        <translation>Fügen Sie den Ordner zu --container-mounts hinzu.</translation>
    </message>
    <message>
        <source>If the image sets {names}, its value wins over the job&apos;s.</source>
        <translation>Setzt das Image {names}, hat sein Wert Vorrang vor dem des Jobs.</translation>
    </message>
    <message>
        <source>Name them in --container-env.</source>
        <translation>Nennen Sie sie in --container-env.</translation>
    </message>
    <message>
        <source>The node has no such device as {name}; those for jobs are {known}.</source>
        <translation>Der Knoten hat kein Gerät {name}; für Jobs gibt es {known}.</translation>
    </message>
    <message>
        <source>UCX knows an adapter only with its port, such as {name}.</source>
        <translation>UCX kennt einen Adapter nur mit seinem Port, etwa {name}.</translation>
    </message>
    <message>
        <source>In {name}, ^ and = count only once, at the start and in that order. An entry that holds one matches nothing.</source>
        <translation>In {name} gelten ^ und = nur einmal, am Anfang und in dieser Reihenfolge. Ein Eintrag, der eines davon enthält, passt auf nichts.</translation>
    </message>
    <message>
        <source>Without = the names are prefixes, so they also match {names}.</source>
        <translation>Ohne = sind die Namen Präfixe und passen daher auch auf {names}.</translation>
    </message>
    <message>
        <source>The list lets NCCL use {names}, which are not on the job&apos;s fabric.</source>
        <translation>Die Liste erlaubt NCCL {names}, die nicht zur Fabric des Jobs gehören.</translation>
    </message>
    <message>
        <source>The list leaves {count} GPUs without their nearest NIC.</source>
        <translation>Die Liste lässt {count} GPUs ohne ihre nächste NIC.</translation>
    </message>
    <message>
        <source>List all of the fabric&apos;s NICs; NCCL picks for each GPU.</source>
        <translation>Nennen Sie alle NICs der Fabric; NCCL wählt für jede GPU selbst.</translation>
    </message>
    <message>
        <source>With the policy NUMA, Cray MPICH stops the job if a rank spans NUMA nodes.</source>
        <translation>Mit der Policy NUMA bricht Cray MPICH den Job ab, wenn ein Rank mehrere NUMA-Knoten umfasst.</translation>
    </message>
    <message>
        <source>Bind each rank within one, or use the policy GPU.</source>
        <translation>Binden Sie jeden Rank innerhalb eines NUMA-Knotens oder nutzen Sie die Policy GPU.</translation>
    </message>
    <message>
        <source>Cray MPICH takes buffers on the GPU only with MPICH_GPU_SUPPORT_ENABLED=1.</source>
        <translation>Cray MPICH nimmt Puffer auf der GPU nur mit MPICH_GPU_SUPPORT_ENABLED=1 an.</translation>
    </message>
    <message>
        <source>The mapping gives these ranks no NIC. Each entry is a NIC, a colon, and its local ranks.</source>
        <translation>Die Zuordnung gibt diesen Ranks keine NIC. Jeder Eintrag besteht aus einer NIC, einem Doppelpunkt und ihren lokalen Ranks.</translation>
    </message>
    <message>
        <source>This replaces the CPUs that the launcher bound the rank to.</source>
        <translation>Dies ersetzt die CPUs, an die der Launcher den Rank gebunden hat.</translation>
    </message>
    <message>
        <source>Bind in one place: turn the launcher&apos;s binding off, or leave the CPUs alone here.</source>
        <translation>Binden Sie nur an einer Stelle: Schalten Sie die Bindung des Launchers ab oder lassen Sie die CPUs hier unverändert.</translation>
    </message>
    <message>
        <source>numactl refuses CPUs outside those that the launcher bound the rank to.</source>
        <translation>numactl lehnt CPUs außerhalb derer ab, an die der Launcher den Rank gebunden hat.</translation>
    </message>
    <message>
        <source>Turn the launcher&apos;s binding off.</source>
        <translation>Schalten Sie die Bindung des Launchers ab.</translation>
    </message>
    <message>
        <source>--preferred takes one NUMA node.</source>
        <translation>--preferred nimmt nur einen NUMA-Knoten an.</translation>
    </message>
    <message>
        <source>Use --preferred-many.</source>
        <translation>Nutzen Sie --preferred-many.</translation>
    </message>
    <message>
        <source>Apptainer still reads SINGULARITYENV_, but prints a notice for each rank.</source>
        <translation>Apptainer liest SINGULARITYENV_ noch, gibt aber für jeden Rank einen Hinweis aus.</translation>
    </message>
    <message>
        <source>Use APPTAINERENV_.</source>
        <translation>Nutzen Sie APPTAINERENV_.</translation>
    </message>
    <message>
        <source>A clean environment drops {names} at the container&apos;s door.</source>
        <translation>Eine bereinigte Umgebung lässt {names} nicht in den Container.</translation>
    </message>
    <message>
        <source>Leave the option out, or pass them as APPTAINERENV_NAME.</source>
        <translation>Lassen Sie die Option weg oder übergeben Sie die Variablen als APPTAINERENV_NAME.</translation>
    </message>
    <message>
        <source>Without --nv the container has no driver for the GPUs.</source>
        <translation>Ohne --nv hat der Container keinen Treiber für die GPUs.</translation>
    </message>
    <message>
        <source>The table {name} has {count} entries, and none for these ranks.</source>
        <translation>Die Tabelle {name} hat {count} Einträge und keinen für diese Ranks.</translation>
    </message>
    <message>
        <source>A strict binding ends the program when the HBM or MCDRAM is full.</source>
        <translation>Eine strikte Bindung beendet das Programm, wenn der HBM oder MCDRAM voll ist.</translation>
    </message>
    <message>
        <source>Prefer it instead.</source>
        <translation>Bevorzugen Sie ihn stattdessen nur.</translation>
    </message>
    <message>
        <source>NUMA node {list} is ordinary memory in this mode of the node, not HBM or MCDRAM.</source>
        <translation>NUMA-Knoten {list} ist in diesem Modus des Knotens normaler Speicher, kein HBM oder MCDRAM.</translation>
    </message>
    <message>
        <source>&quot;affinity --mem-policy hbm&quot; gives the numbers.</source>
        <translation>„affinity --mem-policy hbm“ liefert die Nummern.</translation>
    </message>
    <message>
        <source>Slurm picks each rank&apos;s GPU. It is taken to pick a near one, which depends on the site&apos;s gres.conf.</source>
        <translation>Slurm wählt die GPU jedes Ranks. Angenommen wird eine nahe, was von der gres.conf des Standorts abhängt.</translation>
    </message>
    <message>
        <source>Every rank sees the same GPUs, so the program chooses. The layout shows each with the one of its local rank.</source>
        <translation>Jeder Rank sieht dieselben GPUs, also wählt das Programm. Das Layout zeigt jeden mit der GPU seines lokalen Ranks.</translation>
    </message>
    <message>
        <source>The program takes the GPU with its local rank&apos;s number, but sees only {count}.</source>
        <translation>Das Programm nimmt die GPU mit der Nummer seines lokalen Ranks, sieht aber nur {count}.</translation>
    </message>
    <message>
        <source>Leave all GPUs visible to it, and start no more ranks than there are.</source>
        <translation>Lassen Sie alle GPUs sichtbar und starten Sie nicht mehr Ranks, als es GPUs gibt.</translation>
    </message>
    <message>
        <source>Unless a plug-in of the site binds them, no rank has CPUs of its own, so the kernel moves them about, away from their memory and their devices.</source>
        <translation>Sofern kein Plug-in des Standorts sie bindet, hat kein Rank eigene CPUs. Der Kernel verschiebt sie dann, weg von ihrem Speicher und ihren Geräten.</translation>
    </message>
    <message>
        <source>&quot;script&quot; writes a job that binds them.</source>
        <translation>„script“ schreibt einen Job, der sie bindet.</translation>
    </message>
    <message>
        <source>The audit cannot work out {what}, so it cannot say that this is right.</source>
        <translation>Für das Audit bleibt unklar: {what}. Es kann die Richtigkeit daher nicht bestätigen.</translation>
    </message>
    <message>
        <source>Give every script that the job uses, or run &quot;script --probe&quot; and &quot;verify&quot; on the cluster.</source>
        <translation>Geben Sie alle Skripte an, die der Job nutzt, oder führen Sie „script --probe“ und „verify“ auf dem Cluster aus.</translation>
    </message>
    <message>
        <source>Local ranks {ranks}: {message}</source>
        <translation>Lokale Ranks {ranks}: {message}</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Hier wird durch null geteilt.</translation>
    </message>
    <message>
        <source>See that the divisor is set, and at least 1.</source>
        <translation>Stellen Sie sicher, dass der Divisor gesetzt und mindestens 1 ist.</translation>
    </message>
    <message>
        <source>which variable is set here</source>
        <translation>welche Variable hier gesetzt wird</translation>
    </message>
    <message>
        <source>Reading shell scripts needs the program shfmt, which is not installed.</source>
        <translation>Zum Lesen von Shell-Skripten wird das Programm shfmt benötigt, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>It is nested more deeply than the limit of {limit} levels.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von {limit} Ebenen.</translation>
    </message>
    <message>
        <source>The script has more lines than the limit of {limit}.</source>
        <translation>Das Skript überschreitet die Grenze von {limit} Zeilen.</translation>
    </message>
    <message>
        <source>This is not a script that bash can read: {reason}.</source>
        <translation>Dies ist kein Skript, das bash lesen kann: {reason}.</translation>
    </message>
    <message>
        <source>The launcher&apos;s output goes into a pipe, so the job reports success even if it fails.</source>
        <translation>Die Ausgabe des Launchers geht in eine Pipe, daher meldet der Job auch bei einem Fehlschlag Erfolg.</translation>
    </message>
    <message>
        <source>Set pipefail.</source>
        <translation>Setzen Sie pipefail.</translation>
    </message>
    <message>
        <source>Give it an entry for each local rank, and stop the wrapper for a rank beyond it.</source>
        <translation>Geben Sie ihr einen Eintrag für jeden lokalen Rank und brechen Sie den Wrapper bei einem Rank darüber hinaus ab.</translation>
    </message>
    <message>
        <source>The runtimes of Intel and LLVM follow KMP_AFFINITY and GCC&apos;s follows OMP_PLACES, so the binding depends on the compiler.</source>
        <translation>Die Laufzeitumgebungen von Intel und LLVM folgen KMP_AFFINITY, die von GCC folgt OMP_PLACES. Die Bindung hängt also vom Compiler ab.</translation>
    </message>
    <message>
        <source>Set one of them.</source>
        <translation>Setzen Sie nur eine der beiden.</translation>
    </message>
    <message>
        <source>The value holds quote characters, so the runtime warns and binds nothing.</source>
        <translation>Der Wert enthält Anführungszeichen, daher warnt die Laufzeitumgebung und bindet nichts.</translation>
    </message>
    <message>
        <source>OMP_PLACES takes no ranges with a dash, so the runtime warns and binds nothing.</source>
        <translation>OMP_PLACES erlaubt keine Bereiche mit Bindestrich, daher warnt die Laufzeitumgebung und bindet nichts.</translation>
    </message>
    <message>
        <source>Bind the rank, and set OMP_PLACES=cores.</source>
        <translation>Binden Sie den Rank und setzen Sie OMP_PLACES=cores.</translation>
    </message>
    <message>
        <source>Places outside the rank&apos;s own CPUs are dropped, and threads double up.</source>
        <translation>Places außerhalb der eigenen CPUs des Ranks entfallen, und Threads müssen sich CPUs teilen.</translation>
    </message>
    <message>
        <source>This is one place of several CPUs, in which all threads float.</source>
        <translation>Dies ist ein einziger Place aus mehreren CPUs, in dem alle Threads frei wandern.</translation>
    </message>
    <message>
        <source>Put the count after the brace.</source>
        <translation>Setzen Sie die Anzahl hinter die geschweifte Klammer.</translation>
    </message>
    <message>
        <source>{threads} threads share {cpus} CPUs.</source>
        <translation>{threads} Threads teilen sich {cpus} CPUs.</translation>
    </message>
    <message>
        <source>PBS sets OMP_NUM_THREADS by itself.</source>
        <translation>PBS setzt OMP_NUM_THREADS von sich aus.</translation>
    </message>
    <message>
        <source>Give the rank more CPUs, or start fewer threads.</source>
        <translation>Geben Sie dem Rank mehr CPUs oder starten Sie weniger Threads.</translation>
    </message>
    <message>
        <source>MLSL takes no ranges in its list of CPUs.</source>
        <translation>MLSL erlaubt in seiner CPU-Liste keine Bereiche.</translation>
    </message>
    <message>
        <source>oneCCL needs a CPU for each worker of all local ranks: {wanted}, not {count}.</source>
        <translation>oneCCL braucht eine CPU für jeden Worker aller lokalen Ranks: {wanted}, nicht {count}.</translation>
    </message>
    <message>
        <source>A rank&apos;s communication workers run in another package than the rank.</source>
        <translation>Die Kommunikations-Worker eines Ranks laufen in einem anderen Sockel als der Rank.</translation>
    </message>
    <message>
        <source>List each rank&apos;s workers in the order of the ranks.</source>
        <translation>Nennen Sie die Worker jedes Ranks in der Reihenfolge der Ranks.</translation>
    </message>
    <message>
        <source>What this loads is not read, and is taken to change no binding, GPU or NIC.</source>
        <translation>Was hier geladen wird, wird nicht gelesen. Es wird angenommen, dass es weder Bindung noch GPU oder NIC ändert.</translation>
    </message>
    <message>
        <source>Under sbatch, $0 is a copy in Slurm&apos;s spool folder, where {name} is not.</source>
        <translation>Unter sbatch ist $0 eine Kopie im Spool-Ordner von Slurm, wo {name} nicht liegt.</translation>
    </message>
    <message>
        <source>Use $SLURM_SUBMIT_DIR or a full path.</source>
        <translation>Nutzen Sie $SLURM_SUBMIT_DIR oder einen vollständigen Pfad.</translation>
    </message>
    <message>
        <source>PBS starts a job in the home folder, where {name} is not.</source>
        <translation>PBS startet einen Job im Home-Verzeichnis, wo {name} nicht liegt.</translation>
    </message>
    <message>
        <source>Nothing tells which MPI this is, so it is taken to be Open MPI.</source>
        <translation>Nichts verrät, welches MPI dies ist, daher wird Open MPI angenommen.</translation>
    </message>
    <message>
        <source>Name the launcher in a site profile.</source>
        <translation>Nennen Sie den Launcher in einem Standortprofil.</translation>
    </message>
    <message>
        <source>Every rank starts its own {name}, and with it a whole set of workers.</source>
        <translation>Jeder Rank startet sein eigenes {name} und damit einen ganzen Satz Worker.</translation>
    </message>
    <message>
        <source>Start it once on each node, with --ntasks-per-node=1.</source>
        <translation>Starten Sie es einmal pro Knoten, mit --ntasks-per-node=1.</translation>
    </message>
    <message>
        <source>the launcher&apos;s options</source>
        <translation>die Optionen des Launchers</translation>
    </message>
    <message>
        <source>The wrapper stops here, before it starts the program.</source>
        <translation>Der Wrapper endet hier, bevor er das Programm startet.</translation>
    </message>
    <message>
        <source>which branch starts the program</source>
        <translation>welcher Zweig das Programm startet</translation>
    </message>
    <message>
        <source>what {name} does, which was not given</source>
        <translation>was {name} tut, das nicht mit angegeben wurde</translation>
    </message>
    <message>
        <source>The quotes in {word} reach the program, since the shell does not read them again in a variable.</source>
        <translation>Die Anführungszeichen in {word} gelangen zum Programm, da die Shell sie in einer Variablen nicht erneut auswertet.</translation>
    </message>
    <message>
        <source>Keep the command in an array.</source>
        <translation>Speichern Sie den Befehl in einem Array.</translation>
    </message>
    <message>
        <source>The wrapper stays between the launcher and the program, which then gets no signals.</source>
        <translation>Der Wrapper bleibt zwischen Launcher und Programm, das dann keine Signale erhält.</translation>
    </message>
    <message>
        <source>End it with exec.</source>
        <translation>Beenden Sie ihn mit exec.</translation>
    </message>
    <message>
        <source>This launcher does not set {name} for each rank, so all take the same entry.</source>
        <translation>Dieser Launcher setzt {name} nicht pro Rank, daher nehmen alle denselben Eintrag.</translation>
    </message>
    <message>
        <source>It sets {name}.</source>
        <translation>Er setzt {name}.</translation>
    </message>
    <message>
        <source>{name} is expanded once, in the batch script, so every rank gets the same value.</source>
        <translation>{name} wird nur einmal expandiert, im Batch-Skript, daher erhält jeder Rank denselben Wert.</translation>
    </message>
    <message>
        <source>Expand it in a wrapper that the launcher starts.</source>
        <translation>Expandieren Sie die Variable in einem Wrapper, den der Launcher startet.</translation>
    </message>
    <message>
        <source>Slurm sets {name} only if the job gives that option.</source>
        <translation>Slurm setzt {name} nur, wenn der Job die zugehörige Option angibt.</translation>
    </message>
    <message>
        <source>Add the directive, or give the variable a default.</source>
        <translation>Fügen Sie die Direktive hinzu oder geben Sie der Variablen einen Standardwert.</translation>
    </message>
    <message>
        <source>These files are your own or were edited, so nothing was written: {files}. To replace them, give --force.</source>
        <translation>Diese Dateien stammen von Ihnen oder wurden bearbeitet, daher wurde nichts geschrieben: {files}. Mit --force werden sie ersetzt.</translation>
    </message>
    <message>
        <source>The name of the output folder is empty.</source>
        <translation>Der Name des Ausgabeordners ist leer.</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>a file stands where a folder is needed</source>
        <translation>Wo ein Ordner nötig ist, liegt eine Datei</translation>
    </message>
    <message>
        <source>the disk or the quota is full</source>
        <translation>Datenträger voll oder Quota erschöpft</translation>
    </message>
    <message>
        <source>the file system is read-only</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Cannot read it: {reason}.</source>
        <translation>Lesen nicht möglich: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write it: {reason}.</source>
        <translation>Schreiben nicht möglich: {reason}.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit}.</source>
        <translation>Die Datei überschreitet die Grenze von {limit}.</translation>
    </message>
    <message>
        <source>Cannot write it: it is not a plain file.</source>
        <translation>Schreiben nicht möglich: Es ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>The list has more hosts than the limit of {limit}.</source>
        <translation>Die Liste überschreitet die Grenze von {limit} Hosts.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is neither a host name nor a range such as gpu[01-04,09].</source>
        <translation>„{text}“ ist weder ein Hostname noch ein Bereich wie gpu[01-04,09].</translation>
    </message>
    <message>
        <source>The list of hosts is empty.</source>
        <translation>Die Hostliste ist leer.</translation>
    </message>
    <message>
        <source>The JSON is broken here.</source>
        <translation>Das JSON ist hier fehlerhaft.</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>Das JSON enthält eine zu große Zahl.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {limit}.</source>
        <translation>Die Zeilenlänge überschreitet die Grenze von {limit}.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>Der Ordner enthält keine Dateien.</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be one of {known}.</source>
        <translation>Der Wert von „{key}“ muss einer von diesen sein: {known}.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The template uses &quot;{name}&quot;, which has no value.</source>
        <translation>Die Vorlage verwendet „{name}“, das keinen Wert hat.</translation>
    </message>
    <message>
        <source>The template is broken ({reason}).</source>
        <translation>Die Vorlage ist fehlerhaft ({reason}).</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; is missing.</source>
        <translation>Der Schlüssel „{key}“ fehlt.</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be {expected}.</source>
        <translation>Der Wert von „{key}“ ist ungültig; erwartet: {expected}.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>eine nicht negative Zahl</translation>
    </message>
    <message>
        <source>a whole number from {lowest} to {highest}</source>
        <translation>eine ganze Zahl von {lowest} bis {highest}</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>A key is nested deeper than the limit of {limit} levels.</source>
        <translation>Die Verschachtelung eines Schlüssels überschreitet die Grenze von {limit} Ebenen.</translation>
    </message>
    <message>
        <source>This is not valid TOML ({reason}).</source>
        <translation>Dies ist kein gültiges TOML ({reason}).</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; is not known here; the keys are {known}.</source>
        <translation>Der Schlüssel „{key}“ ist hier unbekannt; es gibt die Schlüssel {known}.</translation>
    </message>
    <message>
        <source>The key &quot;{key}&quot; is given twice.</source>
        <translation>Der Schlüssel „{key}“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The file has format {format} and needs a newer ClusterTune; this one reads up to format {newest}.</source>
        <translation>Die Datei hat Format {format} und braucht ein neueres ClusterTune; dieses liest bis Format {newest}.</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be a number above 0.</source>
        <translation>Der Wert von „{key}“ muss eine Zahl größer als 0 sein.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a size with its unit, such as &quot;40G&quot;</source>
        <translation>eine Größe mit Einheit, etwa &quot;40G&quot;</translation>
    </message>
    <message>
        <source>a speed in Gbit/s, such as &quot;200G&quot;</source>
        <translation>eine Geschwindigkeit in Gbit/s, etwa &quot;200G&quot;</translation>
    </message>
    <message>
        <source>a list of rows with {width} numbers each</source>
        <translation>eine Liste von Zeilen mit je {width} Zahlen</translation>
    </message>
    <message>
        <source>&quot;{id}&quot; is not a PCI id such as &quot;10de:20b0&quot;.</source>
        <translation>„{id}“ ist keine PCI-ID wie &quot;10de:20b0&quot;.</translation>
    </message>
    <message>
        <source>A device needs at least one PCI id in &quot;ids&quot;.</source>
        <translation>Ein Gerät braucht mindestens eine PCI-ID in „ids“.</translation>
    </message>
    <message>
        <source>A pair names a GPU that the node does not have.</source>
        <translation>Ein Paar nennt eine GPU, die der Knoten nicht hat.</translation>
    </message>
    <message>
        <source>The model &quot;{name}&quot; is not known; the models are {known}.</source>
        <translation>Das Modell „{name}“ ist unbekannt; es gibt die Modelle {known}.</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be between 1e-6 and 1e6.</source>
        <translation>Der Wert von „{key}“ muss zwischen 1e-6 und 1e6 liegen.</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must be a PCIe generation and a width, such as &quot;4 x16&quot;.</source>
        <translation>Der Wert von „{key}“ muss aus PCIe-Generation und Breite bestehen, etwa &quot;4 x16&quot;.</translation>
    </message>
    <message>
        <source>A scheduler&apos;s directive cannot hold &quot;{value}&quot;.</source>
        <translation>Eine Scheduler-Direktive kann „{value}“ nicht enthalten.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one line of options.</source>
        <translation>„{value}“ ist keine einzelne Zeile mit Optionen.</translation>
    </message>
    <message>
        <source>a time such as 30m, 2h or 1:30:00</source>
        <translation>eine Zeit wie 30m, 2h oder 1:30:00</translation>
    </message>
    <message>
        <source>a list of CPUs such as 0,8,16-17</source>
        <translation>eine CPU-Liste wie 0,8,16-17</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>GB/s each</source>
        <translation>GB/s je Ring</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The library&apos;s nominal figure</source>
        <translation>Nennwert der Bibliothek</translation>
    </message>
    <message>
        <source>The library&apos;s choice</source>
        <translation>Wahl der Bibliothek</translation>
    </message>
    <message>
        <source>Best found at one speed</source>
        <translation>Beste gefundene, gleich schnell</translation>
    </message>
    <message>
        <source>Best possible, each at its own speed</source>
        <translation>Bestmögliche, je eigenes Tempo</translation>
    </message>
    <message>
        <source>Best found, each at its own speed</source>
        <translation>Beste gefundene, je eigenes Tempo</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Obere Schranke</translation>
    </message>
    <message>
        <source>The bound proves that no rings carry more.</source>
        <translation>Die Schranke beweist, dass keine Ringe mehr übertragen.</translation>
    </message>
    <message>
        <source>The search stopped short of a proof, so better rings may exist below the bound.</source>
        <translation>Die Suche endete ohne Beweis, unterhalb der Schranke kann es also bessere Ringe geben.</translation>
    </message>
    <message>
        <source>Any gain is one in the library&apos;s model of the links, and has not been measured.</source>
        <translation>Ein Gewinn besteht nur im Link-Modell der Bibliothek und wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>RCCL chooses as if its rings carried {claimed} GB/s, but no rings fit more than {bound} GB/s on these links.</source>
        <translation>RCCL wählt, als übertrügen seine Ringe {claimed} GB/s, auf diesen Links schaffen Ringe aber höchstens {bound} GB/s.</translation>
    </message>
    <message>
        <source>In the model, other rings carry {ours} GB/s where the library&apos;s own carry {theirs}.</source>
        <translation>Im Modell übertragen andere Ringe {ours} GB/s, die der Bibliothek dagegen {theirs}.</translation>
    </message>
    <message>
        <source>Export them as a graph file, set NCCL_GRAPH_FILE, and measure both.</source>
        <translation>Exportieren Sie sie als Graphdatei, setzen Sie NCCL_GRAPH_FILE und messen Sie beide Varianten.</translation>
    </message>
    <message>
        <source>{variable} leaves it out.</source>
        <translation>Durch {variable} ausgeschlossen.</translation>
    </message>
    <message>
        <source>It needs GPU links between the GPUs, and these channels go by {type}.</source>
        <translation>Erfordert GPU-Links zwischen den GPUs, diese Kanäle laufen aber über {type}.</translation>
    </message>
    <message>
        <source>It needs {limit} or better to the network, and these channels go by {type}.</source>
        <translation>Erfordert {limit} oder besser zum Netzwerk, diese Kanäle laufen aber über {type}.</translation>
    </message>
    <message>
        <source>It is chosen at every size.</source>
        <translation>Diese Wahl gilt bei jeder Größe.</translation>
    </message>
    <message>
        <source>Below {size} it is {method}.</source>
        <translation>Unter {size} gilt {method}.</translation>
    </message>
    <message>
        <source>From {size} on it is {method}.</source>
        <translation>Ab {size} gilt {method}.</translation>
    </message>
    <message>
        <source>C2C</source>
        <translation>C2C</translation>
    </message>
    <message>
        <source>The CPU link</source>
        <translation>CPU-Link</translation>
    </message>
    <message>
        <source>PCI</source>
        <translation>PCI</translation>
    </message>
    <message>
        <source>The tuning table rules it out at this size.</source>
        <translation>Bei dieser Größe durch die Tuning-Tabelle ausgeschlossen.</translation>
    </message>
    <message>
        <source>{collective} of {size}</source>
        <translation>{collective} mit {size}</translation>
    </message>
    <message>
        <source>No algorithm is left for {subject}.</source>
        <translation>Für {subject} bleibt kein Algorithmus übrig.</translation>
    </message>
    <message>
        <source>The runner-up, {method}, takes {percent}% longer in the model.</source>
        <translation>Die zweitbeste Wahl, {method}, braucht im Modell {percent}&#xa0;% länger.</translation>
    </message>
    <message>
        <source>{subject} runs as {method}; channels: {count}.</source>
        <translation>{subject} läuft als {method}; Kanäle: {count}.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Model µs</source>
        <translation>Modell-µs</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Off. {why}</source>
        <translation>Aus. {why}</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Cheapest, but overruled</source>
        <translation>Am günstigsten, aber übergangen</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Zweitbeste Wahl</translation>
    </message>
    <message>
        <source>The port into {device}</source>
        <translation>Port zu {device}</translation>
    </message>
    <message>
        <source>The port out of {device}</source>
        <translation>Port von {device}</translation>
    </message>
    <message>
        <source>{link} from {from} to {to}</source>
        <translation>{link} von {from} nach {to}</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Full, %</source>
        <translation>Last, %</translation>
    </message>
    <message>
        <source>The speed is nominal: RCCL divides the busiest GPU&apos;s links among the channels, whatever fits.</source>
        <translation>Die Geschwindigkeit ist nominell: RCCL teilt die Links der am stärksten belasteten GPU auf die Kanäle auf, ob es passt oder nicht.</translation>
    </message>
    <message>
        <source>It uses no link.</source>
        <translation>Es wird kein Link genutzt.</translation>
    </message>
    <message>
        <source>{link} with {load} of {capacity} GB/s, one of {count} such links</source>
        <translation>{link} mit {load} von {capacity} GB/s, einer von {count} solchen Links</translation>
    </message>
    <message>
        <source>{link} with {load} of {capacity} GB/s</source>
        <translation>{link} mit {load} von {capacity} GB/s</translation>
    </message>
    <message>
        <source>Full: {link}.</source>
        <translation>Ausgelastet: {link}.</translation>
    </message>
    <message>
        <source>No link is full; the library&apos;s speeds, counts or steps ran out first. Fullest: {link}.</source>
        <translation>Kein Link ist ausgelastet; der Bibliothek gingen vorher die Geschwindigkeiten, Anzahlen oder Schritte aus. Höchste Last: {link}.</translation>
    </message>
    <message>
        <source>These rings fit only jobs that see all of the node&apos;s GPUs and ports under these numbers; with any other, the library fails at start-up.</source>
        <translation>Diese Ringe passen nur zu Jobs, die alle GPUs und Ports des Knotens unter diesen Nummern sehen; bei allen anderen scheitert die Bibliothek beim Start.</translation>
    </message>
    <message>
        <source>They enter and leave by different NICs, which isolated rails do not allow; with --env NCCL_CROSS_NIC=0 they keep to one.</source>
        <translation>Sie treten über verschiedene NICs ein und aus, was isolierte Rails nicht erlauben; mit --env NCCL_CROSS_NIC=0 bleiben sie bei einer.</translation>
    </message>
    <message>
        <source>They replace RCCL&apos;s preset, and with it its tuning table.</source>
        <translation>Sie ersetzen das Preset von RCCL und damit dessen Tuning-Tabelle.</translation>
    </message>
    <message>
        <source>Only RCCL reads NCCL_RINGS; NCCL needs the graph file.</source>
        <translation>Nur RCCL liest NCCL_RINGS; NCCL braucht die Graphdatei.</translation>
    </message>
    <message>
        <source>The name ends in none of {endings}, so give one of these with --format: {known}.</source>
        <translation>Der Name hat keine der Endungen {endings}; geben Sie daher mit --format eines von diesen an: {known}.</translation>
    </message>
    <message>
        <source>A single rank has no rings.</source>
        <translation>Ein einzelner Rank hat keine Ringe.</translation>
    </message>
    <message>
        <source>NCCL splits this host, and one file cannot hold the rings of each part. Give --env NCCL_NET_DISABLE_INTRA=1 to keep it whole.</source>
        <translation>NCCL teilt diesen Host auf, und eine Datei kann nicht die Ringe aller Teile enthalten. Mit --env NCCL_NET_DISABLE_INTRA=1 bleibt er ganz.</translation>
    </message>
    <message>
        <source>The tuner file is for this number of nodes and ranks; on any other job the example plugin answers one channel. Loading that plugin also changes three constants of NCCL&apos;s model.</source>
        <translation>Die Tuner-Datei gilt für diese Zahl von Knoten und Ranks; bei jedem anderen Job antwortet das Beispiel-Plug-in mit einem Kanal. Das Laden dieses Plug-ins ändert außerdem drei Konstanten im Modell von NCCL.</translation>
    </message>
    <message>
        <source>This is not a graph file, which starts with &lt;graphs version=&quot;1&quot;&gt;.</source>
        <translation>Dies ist keine Graphdatei; eine solche beginnt mit &lt;graphs version=&quot;1&quot;&gt;.</translation>
    </message>
    <message>
        <source>The file has no graph with a channel, so the library searches as usual.</source>
        <translation>Die Datei enthält keinen Graphen mit einem Kanal, daher sucht die Bibliothek wie gewohnt.</translation>
    </message>
    <message>
        <source>&lt;{element}&gt; lacks the attribute {name}.</source>
        <translation>In &lt;{element}&gt; fehlt das Attribut {name}.</translation>
    </message>
    <message>
        <source>a route type such as LOC, NVL, PIX, PXB, PHB or SYS</source>
        <translation>ein Routentyp wie LOC, NVL, PIX, PXB, PHB oder SYS</translation>
    </message>
    <message>
        <source>Write a file for this job with --format graph, or unset NCCL_GRAPH_FILE.</source>
        <translation>Schreiben Sie mit --format graph eine Datei für diesen Job oder löschen Sie die Variable NCCL_GRAPH_FILE.</translation>
    </message>
    <message>
        <source>A rank stands for one GPU of the whole job, so other nodes fail on it. Remove the rank attributes.</source>
        <translation>Ein Rank steht für eine GPU des ganzen Jobs, daher scheitern andere Knoten daran. Entfernen Sie die Attribute rank.</translation>
    </message>
    <message>
        <source>It names GPU {number}, which is not in this job, so the library fails at start-up.</source>
        <translation>Die Datei nennt GPU {number}, die nicht zu diesem Job gehört, daher scheitert die Bibliothek beim Start.</translation>
    </message>
    <message>
        <source>This channel does not hold each of the {count} GPUs once.</source>
        <translation>Dieser Kanal enthält nicht jede der {count} GPUs genau einmal.</translation>
    </message>
    <message>
        <source>It names net {number}, which this job lacks.</source>
        <translation>Die Datei nennt Netz {number}, das diesem Job fehlt.</translation>
    </message>
    <message>
        <source>Between nodes a channel needs a net at both ends.</source>
        <translation>Zwischen Knoten braucht ein Kanal an beiden Enden ein Netz.</translation>
    </message>
    <message>
        <source>It has {found} channels, but nchannels says {count}.</source>
        <translation>Der Graph hat {found} Kanäle, nchannels gibt aber {count} an.</translation>
    </message>
    <message>
        <source>It needs an NVSwitch.</source>
        <translation>Erfordert einen NVSwitch.</translation>
    </message>
    <message>
        <source>The {graph} asks more of these links than they carry: {links}.</source>
        <translation>Der Graph „{graph}“ verlangt von diesen Links mehr, als sie übertragen: {links}.</translation>
    </message>
    <message>
        <source>The library believes the file, so it will choose by a bandwidth that it does not get.</source>
        <translation>Die Bibliothek glaubt der Datei und wählt daher nach einer Bandbreite, die sie nicht erhält.</translation>
    </message>
    <message>
        <source>Under NCCL_CROSS_NIC=0 the library passes over a graph with crossnic=&quot;1&quot;.</source>
        <translation>Mit NCCL_CROSS_NIC=0 übergeht die Bibliothek einen Graphen mit crossnic=&quot;1&quot;.</translation>
    </message>
    <message>
        <source>The library&apos;s own parser takes neither tabs nor an XML declaration.</source>
        <translation>Der Parser der Bibliothek akzeptiert weder Tabulatoren noch eine XML-Deklaration.</translation>
    </message>
    <message>
        <source>It needs one GPU in each node, Pascal or newer.</source>
        <translation>Erfordert eine GPU pro Knoten, Pascal oder neuer.</translation>
    </message>
    <message>
        <source>It needs a CollNet port for each GPU.</source>
        <translation>Erfordert einen CollNet-Port für jede GPU.</translation>
    </message>
    <message>
        <source>It needs NCCL_COLLNET_ENABLE=1 and a network that reduces, such as SHARP.</source>
        <translation>Erfordert NCCL_COLLNET_ENABLE=1 und ein Netzwerk, das reduziert, etwa SHARP.</translation>
    </message>
    <message>
        <source>It needs {count} nodes or more.</source>
        <translation>Erfordert mindestens {count} Knoten.</translation>
    </message>
    <message>
        <source>None of its channels fits the ports that have CollNet.</source>
        <translation>Keiner der Kanäle passt zu den Ports mit CollNet.</translation>
    </message>
    <message>
        <source>A chain starts at a GPU that has no CollNet port.</source>
        <translation>Eine Kette beginnt bei einer GPU ohne CollNet-Port.</translation>
    </message>
    <message>
        <source>It needs an NVSwitch, and Hopper or newer.</source>
        <translation>Erfordert einen NVSwitch und Hopper oder neuer.</translation>
    </message>
    <message>
        <source>Fewer than two of its channels fit.</source>
        <translation>Weniger als zwei der Kanäle passen.</translation>
    </message>
    <message>
        <source>Across nodes it needs CollNet.</source>
        <translation>Erfordert über Knoten hinweg CollNet.</translation>
    </message>
    <message>
        <source>It needs GPUs of one generation, Volta or newer.</source>
        <translation>Erfordert GPUs einer Generation, Volta oder neuer.</translation>
    </message>
    <message>
        <source>It is never chosen with more than 8 GPUs in a node.</source>
        <translation>Wird bei mehr als 8 GPUs pro Knoten nie gewählt.</translation>
    </message>
    <message>
        <source>only RCCL reads it.</source>
        <translation>Nur RCCL liest die Variable.</translation>
    </message>
    <message>
        <source>AUTO, ALL or MAX:count</source>
        <translation>AUTO, ALL oder MAX:Anzahl</translation>
    </message>
    <message>
        <source>NCCL takes each host for {count} nodes, because some of its GPUs reach each other better through the network than inside the host.</source>
        <translation>NCCL hält jeden Host für {count} Knoten, weil einige seiner GPUs einander über das Netzwerk besser erreichen als innerhalb des Hosts.</translation>
    </message>
    <message>
        <source>On isolated rails, NCCL_NET_DISABLE_INTRA=1 keeps the host whole.</source>
        <translation>Bei isolierten Rails hält NCCL_NET_DISABLE_INTRA=1 den Host zusammen.</translation>
    </message>
    <message>
        <source>{library} finds no {graph} that fits the links, and falls back to a single channel for both rings and trees.</source>
        <translation>{library} findet keinen Graphen „{graph}“, der zu den Links passt, und weicht für Ringe wie Bäume auf einen einzigen Kanal aus.</translation>
    </message>
    <message>
        <source>Look for a very slow link in the routes, or give the library the rings of --best in NCCL_GRAPH_FILE.</source>
        <translation>Suchen Sie in den Routen nach einem sehr langsamen Link oder geben Sie der Bibliothek die Ringe von --best in NCCL_GRAPH_FILE.</translation>
    </message>
    <message>
        <source>{rings} rings fit the links, but only {trees} trees, and the library keeps the lower count for both.</source>
        <translation>Auf die Links passen {rings} Ringe, aber nur {trees} Bäume, und die Bibliothek nimmt für beide die kleinere Zahl.</translation>
    </message>
    <message>
        <source>Rings enter and leave a node by different NICs. With an odd number of nodes or channels, unlike nodes or a NIC down, traffic then crosses rails.</source>
        <translation>Die Ringe betreten und verlassen einen Knoten über verschiedene NICs. Bei ungerader Zahl von Knoten oder Kanälen, ungleichen Knoten oder einer inaktiven NIC wechselt der Verkehr dann zwischen den Rails.</translation>
    </message>
    <message>
        <source>On isolated rails, set NCCL_CROSS_NIC=0; --env NCCL_CROSS_NIC=0 shows what it costs.</source>
        <translation>Setzen Sie bei isolierten Rails NCCL_CROSS_NIC=0; --env NCCL_CROSS_NIC=0 zeigt, was das kostet.</translation>
    </message>
    <message>
        <source>Some rings reach the network from {devices} without GPUDirect, which those have to another NIC.</source>
        <translation>Einige Ringe erreichen das Netzwerk von {devices} aus ohne GPUDirect, obwohl es zu einer anderen NIC verfügbar wäre.</translation>
    </message>
    <message>
        <source>--best shows whether other rings carry more.</source>
        <translation>--best zeigt, ob andere Ringe mehr übertragen.</translation>
    </message>
    <message>
        <source>NCCL_ALGO and NCCL_PROTO leave no algorithm for {collectives}, so calling one fails.</source>
        <translation>NCCL_ALGO und NCCL_PROTO lassen keinen Algorithmus für {collectives} übrig, daher schlägt ein Aufruf fehl.</translation>
    </message>
    <message>
        <source>Name the collective that the list is for, as in NCCL_ALGO=allreduce:tree.</source>
        <translation>Nennen Sie das Kollektiv, für das die Liste gilt, wie in NCCL_ALGO=allreduce:tree.</translation>
    </message>
    <message>
        <source>NCCL_ALGO and NCCL_PROTO leave no algorithm for {collective} below 64 bytes, so such a call fails.</source>
        <translation>NCCL_ALGO und NCCL_PROTO lassen für {collective} unter 64 Byte keinen Algorithmus übrig, daher schlägt ein solcher Aufruf fehl.</translation>
    </message>
    <message>
        <source>Allow another protocol as well.</source>
        <translation>Erlauben Sie zusätzlich ein anderes Protokoll.</translation>
    </message>
    <message>
        <source>The file does not name the CPU, so the links between NUMA nodes are taken to set no limit.</source>
        <translation>Die Datei nennt die CPU nicht, daher wird angenommen, dass die Links zwischen NUMA-Knoten nicht begrenzen.</translation>
    </message>
    <message>
        <source>The file lists no network port that is up, so there is no table of collectives across nodes.</source>
        <translation>Die Datei nennt keinen aktiven Netzwerkport, daher gibt es keine Tabelle der Kollektive über Knoten hinweg.</translation>
    </message>
    <message>
        <source>Use --nodes 1, or a file that has the NICs.</source>
        <translation>Nutzen Sie --nodes 1 oder eine Datei, die die NICs enthält.</translation>
    </message>
    <message>
        <source>The speed of {ports} is not known, so there is no table of collectives across nodes.</source>
        <translation>Die Geschwindigkeit von {ports} ist unbekannt, daher gibt es keine Tabelle der Kollektive über Knoten hinweg.</translation>
    </message>
    <message>
        <source>Give it with --nic-speed, such as 200G.</source>
        <translation>Geben Sie sie mit --nic-speed an, etwa 200G.</translation>
    </message>
    <message>
        <source>These variables do not enter the prediction: {names}.</source>
        <translation>Diese Variablen gehen nicht in die Vorhersage ein: {names}.</translation>
    </message>
    <message>
        <source>{name} is ignored: {why}</source>
        <translation>{name} wird ignoriert: {why}</translation>
    </message>
    <message>
        <source>The file lists no GPU, so there is no table of GPU collectives.</source>
        <translation>Die Datei nennt keine GPU, daher gibt es keine Tabelle der GPU-Kollektive.</translation>
    </message>
    <message>
        <source>These GPUs use oneCCL, which is not modelled, so there is no table of collectives.</source>
        <translation>Diese GPUs nutzen oneCCL, das nicht modelliert ist, daher gibt es keine Tabelle der Kollektive.</translation>
    </message>
    <message>
        <source>{library} does not run on these GPUs, so there is no table of collectives.</source>
        <translation>{library} läuft nicht auf diesen GPUs, daher gibt es keine Tabelle der Kollektive.</translation>
    </message>
    <message>
        <source>Leave --library out, and it follows from the GPUs.</source>
        <translation>Lassen Sie --library weg, dann ergibt sich die Bibliothek aus den GPUs.</translation>
    </message>
    <message>
        <source>The model of GPUs {numbers} is not known, so there is no table of collectives.</source>
        <translation>Das Modell der GPUs {numbers} ist unbekannt, daher gibt es keine Tabelle der Kollektive.</translation>
    </message>
    <message>
        <source>Name it with --gpu-model, such as a100 or h100.</source>
        <translation>Geben Sie es mit --gpu-model an, etwa a100 oder h100.</translation>
    </message>
    <message>
        <source>The prediction is the same without any one of these variables: {names}.</source>
        <translation>Die Vorhersage bleibt gleich, wenn jeweils eine dieser Variablen fehlt: {names}.</translation>
    </message>
    <message>
        <source>This is a prediction for {library}, not for version {version}, whose channels and choices may differ.</source>
        <translation>Dies ist eine Vorhersage für {library}, nicht für Version {version}, deren Kanäle und Auswahl abweichen können.</translation>
    </message>
    <message>
        <source>Compare with the log of a run under NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=GRAPH,TUNING.</source>
        <translation>Vergleichen Sie mit dem Log eines Laufs mit NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=GRAPH,TUNING.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a setting such as NCCL_ALGO=Ring.</source>
        <translation>„{text}“ ist keine Einstellung wie NCCL_ALGO=Ring.</translation>
    </message>
    <message>
        <source>With {cause}, RCCL loses its preset for {preset}, and with it that preset&apos;s rings and tuning. It plans with {now} GB/s and {channels} channels, against {before} GB/s and {channelsBefore}.</source>
        <translation>Durch {cause} verliert RCCL sein Preset für {preset} und damit dessen Ringe und Tuning. Es plant mit {now} GB/s und {channels} Kanälen statt mit {before} GB/s und {channelsBefore}.</translation>
    </message>
    <message>
        <source>With PXN on up to 16 nodes, RCCL sends a small AllGather straight to every rank.</source>
        <translation>Mit PXN auf bis zu 16 Knoten sendet RCCL ein kleines AllGather direkt an jeden Rank.</translation>
    </message>
    <message>
        <source>Tuning table {number} sets the protocol by the size, whatever the times.</source>
        <translation>Tuning-Tabelle {number} legt das Protokoll nach der Größe fest, unabhängig von den Zeiten.</translation>
    </message>
    <message>
        <source>The preset switches from Tree LL to Ring Simple at a fixed size.</source>
        <translation>Das Preset wechselt bei einer festen Größe von Tree LL zu Ring Simple.</translation>
    </message>
    <message>
        <source>RCCL_OVERRIDE_ALGO and RCCL_OVERRIDE_PROTO replace the choice.</source>
        <translation>RCCL_OVERRIDE_ALGO und RCCL_OVERRIDE_PROTO ersetzen die Wahl.</translation>
    </message>
    <message>
        <source>RCCL does not use it on a single node of these GPUs.</source>
        <translation>RCCL nutzt dies auf einem einzelnen Knoten mit diesen GPUs nicht.</translation>
    </message>
    <message>
        <source>RCCL does not use it on these GPUs.</source>
        <translation>RCCL nutzt dies auf diesen GPUs nicht.</translation>
    </message>
    <message>
        <source>Tuning table {number} gives it no bandwidth.</source>
        <translation>Tuning-Tabelle {number} sieht dafür keine Bandbreite vor.</translation>
    </message>
    <message>
        <source>Only some presets turn it on, or RCCL_LL128_FORCE_ENABLE=1.</source>
        <translation>Nur einige Presets oder RCCL_LL128_FORCE_ENABLE=1 schalten dies ein.</translation>
    </message>
    <message>
        <source>It is chosen only where xGMI joins all GPUs of a node.</source>
        <translation>Wird nur gewählt, wo xGMI alle GPUs eines Knotens verbindet.</translation>
    </message>
    <message>
        <source>NCCL_RINGS names {what} {number}, which the job lacks.</source>
        <translation>NCCL_RINGS nennt {what} {number}, die der Job nicht hat.</translation>
    </message>
    <message>
        <source>the net</source>
        <translation>die Netzschnittstelle</translation>
    </message>
    <message>
        <source>the GPU</source>
        <translation>die GPU</translation>
    </message>
    <message>
        <source>Ring {number} of NCCL_RINGS does not hold each of the {count} GPUs once, so RCCL would drop it.</source>
        <translation>Ring {number} in NCCL_RINGS enthält nicht jede der {count} GPUs genau einmal, daher würde RCCL ihn verwerfen.</translation>
    </message>
    <message>
        <source>{asked} is more than RCCL allows here, so the job has {count} channels.</source>
        <translation>{asked} ist mehr, als RCCL hier erlaubt, daher hat der Job {count} Kanäle.</translation>
    </message>
    <message>
        <source>The most that works is {limit}.</source>
        <translation>Möglich sind höchstens {limit}.</translation>
    </message>
    <message>
        <source>with this CPU, RCCL plans its routes with the level PXB whatever is set.</source>
        <translation>Mit dieser CPU plant RCCL seine Routen unabhängig von der Einstellung mit der Stufe PXB.</translation>
    </message>
    <message>
        <source>it leaves LL128 out, but RCCL uses LL128 all the same.</source>
        <translation>Der Wert schließt LL128 aus, RCCL nutzt LL128 aber trotzdem.</translation>
    </message>
    <message>
        <source>RCCL_OVERRIDE_PROTO does force a protocol.</source>
        <translation>RCCL_OVERRIDE_PROTO erzwingt ein Protokoll tatsächlich.</translation>
    </message>
    <message>
        <source>None of RCCL&apos;s presets applies, so it searches for rings, uses tuning table 0 and has {count} channels.</source>
        <translation>Keines der Presets von RCCL trifft zu, daher sucht es nach Ringen, nutzt Tuning-Tabelle 0 und hat {count} Kanäle.</translation>
    </message>
    <message>
        <source>NCCL_MIN_NCHANNELS raises that up to {limit}; measure whether it helps.</source>
        <translation>NCCL_MIN_NCHANNELS erhöht das auf bis zu {limit}; messen Sie, ob es hilft.</translation>
    </message>
    <message>
        <source>By their addresses, the GPUs and NICs are those of a Hyper-V guest, where RCCL takes each pair for neighbours. Under another hypervisor it does not.</source>
        <translation>Den Adressen nach gehören die GPUs und NICs zu einem Hyper-V-Gast, wo RCCL jedes Paar für Nachbarn hält. Unter einem anderen Hypervisor tut es das nicht.</translation>
    </message>
    <message>
        <source>up to 128 rings such as &quot;N0 0 1 2 3 N1|N1 3 2 1 0 N0&quot;, with a net at both ends or at none</source>
        <translation>bis zu 128 Ringe wie &quot;N0 0 1 2 3 N1|N1 3 2 1 0 N0&quot;, mit einem Netz an beiden Enden oder an keinem</translation>
    </message>
    <message>
        <source>one of {known}</source>
        <translation>einer der Werte {known}</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Model bus GB/s</source>
        <translation>Bus-GB/s (Modell)</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Model bus GB/s at the top</source>
        <translation>Bus-GB/s am Ende (Modell)</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>GB/s inside</source>
        <translation>GB/s intern</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>GB/s to the net</source>
        <translation>GB/s zum Netz</translation>
    </message>
    <message>
        <source>Latency, µs</source>
        <translation>Latenz, µs</translation>
    </message>
    <message>
        <source>Bandwidth, GB/s</source>
        <translation>Bandbreite, GB/s</translation>
    </message>
    <message>
        <source>From the library&apos;s own search.</source>
        <translation>Aus der eigenen Suche der Bibliothek.</translation>
    </message>
    <message>
        <source>From NCCL_RINGS.</source>
        <translation>Aus NCCL_RINGS.</translation>
    </message>
    <message>
        <source>From RCCL&apos;s preset for {preset}, with tuning table {table}. The rings shown are ours, not its hand-written ones.</source>
        <translation>Aus dem RCCL-Preset für {preset}, mit Tuning-Tabelle {table}. Die gezeigten Ringe sind unsere, nicht dessen handgeschriebene.</translation>
    </message>
    <message>
        <source>A single rank has nobody to exchange data with. Raise the node count to see collectives.</source>
        <translation>Ein einzelner Rank hat niemanden zum Datenaustausch. Erhöhen Sie die Knotenzahl, um Kollektive zu sehen.</translation>
    </message>
    <message>
        <source>The settings leave no algorithm for {collective}.</source>
        <translation>Die Einstellungen lassen keinen Algorithmus für {collective} übrig.</translation>
    </message>
    <message>
        <source>These are the choices of {library}. Its times were fitted to move its switch points, so they are neither measurements nor what to expect.</source>
        <translation>Dies ist die Auswahl von {library}. Die Zeiten wurden angepasst, um die Umschaltpunkte zu verschieben; sie sind also weder gemessen noch zu erwarten.</translation>
    </message>
    <message>
        <source>These are predictions from the cost model of {library}, not measurements. The library uses the times to rank its choices; real ones differ.</source>
        <translation>Dies sind Vorhersagen aus dem Kostenmodell von {library}, keine Messungen. Die Bibliothek ordnet mit den Zeiten ihre Optionen; echte Zeiten weichen ab.</translation>
    </message>
    <message>
        <source>{name} is &quot;{value}&quot;, but must be {expected}.</source>
        <translation>{name} ist „{value}“; erwartet: {expected}.</translation>
    </message>
    <message>
        <source>a whole number of {lowest} or more</source>
        <translation>eine ganze Zahl ab {lowest}</translation>
    </message>
    <message>
        <source>lists between semicolons, each but the first after one of {collectives} and a colon</source>
        <translation>durch Semikolons getrennte Listen, ab der zweiten jeweils nach einem von {collectives} und einem Doppelpunkt</translation>
    </message>
    <message>
        <source>a list of {known}</source>
        <translation>eine Liste aus {known}</translation>
    </message>
    <message>
        <source>The calibration has no run on this fabric, so only its constants for the GPUs are used.</source>
        <translation>Die Kalibrierung enthält keinen Lauf auf dieser Fabric, daher werden nur ihre Konstanten für die GPUs genutzt.</translation>
    </message>
    <message>
        <source>Calibrate on a log of such a job.</source>
        <translation>Kalibrieren Sie mit dem Log eines solchen Jobs.</translation>
    </message>
    <message>
        <source>The calibration is for {theirs} GPUs and these are {ours}, so it is not used.</source>
        <translation>Die Kalibrierung gilt für GPUs vom Typ {theirs}, diese sind aber {ours}; daher wird sie nicht genutzt.</translation>
    </message>
    <message>
        <source>{name} GPUs</source>
        <translation>{name}-GPUs</translation>
    </message>
    <message>
        <source>sockets in place of RDMA</source>
        <translation>Sockets statt RDMA</translation>
    </message>
    <message>
        <source>{fabric} at {speed} Gbit/s</source>
        <translation>{fabric} mit {speed} Gbit/s</translation>
    </message>
    <message>
        <source>a network without GPUDirect</source>
        <translation>ein Netzwerk ohne GPUDirect</translation>
    </message>
    <message>
        <source>several nodes without GPU links</source>
        <translation>mehrere Knoten ohne GPU-Links</translation>
    </message>
    <message>
        <source>more than {count} nodes</source>
        <translation>mehr als {count} Knoten</translation>
    </message>
    <message>
        <source>The forecast was fitted to no run with {what}, so it is an extrapolation and its range is widened.</source>
        <translation>Der Prognose liegt hierfür kein Lauf zugrunde: {what}. Sie ist daher eine Extrapolation mit erweiterter Spanne.</translation>
    </message>
    <message>
        <source>&quot;calibrate&quot; fits it to a log of your own.</source>
        <translation>„calibrate“ passt sie an ein eigenes Log an.</translation>
    </message>
    <message>
        <source>Bus GB/s</source>
        <translation>Bus-GB/s</translation>
    </message>
    <message>
        <source>It holds no results of nccl-tests or rccl-tests, and no lines of NCCL_DEBUG=INFO.</source>
        <translation>Die Datei enthält weder Ergebnisse von nccl-tests oder rccl-tests noch Zeilen von NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>This row of results is broken, so it and any like it are left out.</source>
        <translation>Diese Ergebniszeile ist fehlerhaft; sie und alle ähnlichen werden ausgelassen.</translation>
    </message>
    <message>
        <source>The test found wrong values in the result of the collective.</source>
        <translation>Der Test fand falsche Werte im Ergebnis des Kollektivs.</translation>
    </message>
    <message>
        <source>Mend that before you look at the speed.</source>
        <translation>Beheben Sie das, bevor Sie die Geschwindigkeit betrachten.</translation>
    </message>
    <message>
        <source>The log has more message sizes than the limit of {limit}.</source>
        <translation>Das Log überschreitet die Grenze von {limit} Nachrichtengrößen.</translation>
    </message>
    <message>
        <source>The log has more different tests than the limit of {limit}.</source>
        <translation>Das Log überschreitet die Grenze von {limit} verschiedenen Tests.</translation>
    </message>
    <message>
        <source>A tuner file needs logs of one collective at the same sizes under two or more values of NCCL_ALGO or NCCL_PROTO. Name the files like ring-ll128.log, or run with NCCL_DEBUG=INFO.</source>
        <translation>Eine Tuner-Datei braucht Logs eines Kollektivs mit denselben Größen und mindestens zwei Werten von NCCL_ALGO oder NCCL_PROTO. Benennen Sie die Dateien wie ring-ll128.log oder starten Sie mit NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>The file is checked for {build} with {ranks} ranks on a node count of {nodes}.</source>
        <translation>Die Datei wird für {build} mit {ranks} Ranks auf {nodes} Knoten geprüft.</translation>
    </message>
    <message>
        <source>Say otherwise with --nodes, --ranks and --build.</source>
        <translation>Ändern Sie das mit --nodes, --ranks und --build.</translation>
    </message>
    <message>
        <source>With N = 0 HPL computes nothing, and reports that it passed.</source>
        <translation>Mit N = 0 berechnet HPL nichts und meldet „bestanden“.</translation>
    </message>
    <message>
        <source>Check the count on the line above.</source>
        <translation>Prüfen Sie die Anzahl in der Zeile darüber.</translation>
    </message>
    <message>
        <source>With this threshold HPL does not check its answer.</source>
        <translation>Mit diesem Schwellwert prüft HPL sein Ergebnis nicht.</translation>
    </message>
    <message>
        <source>Write 16.0.</source>
        <translation>Schreiben Sie 16.0.</translation>
    </message>
    <message>
        <source>HPL runs every combination of the lists: {count} runs.</source>
        <translation>HPL führt jede Kombination der Listen aus: {count} Läufe.</translation>
    </message>
    <message>
        <source>For {ranks} ranks, use the grid {grid}.</source>
        <translation>Nutzen Sie für {ranks} Ranks das Gitter {grid}.</translation>
    </message>
    <message>
        <source>{build} takes one rank for each GPU, but a node has {ranks} ranks and {gpus} GPUs.</source>
        <translation>{build} erwartet einen Rank pro GPU, ein Knoten hat aber {ranks} Ranks und {gpus} GPUs.</translation>
    </message>
    <message>
        <source>A node has {ranks} ranks on {cores} physical cores, and HPL gains nothing from hardware threads.</source>
        <translation>Ein Knoten hat {ranks} Ranks auf {cores} physischen Kernen, und HPL profitiert nicht von Hardware-Threads.</translation>
    </message>
    <message>
        <source>The grid {grid} needs {count} ranks, but the job has {ranks}.</source>
        <translation>Das Gitter {grid} braucht {count} Ranks, der Job hat aber {ranks}.</translation>
    </message>
    <message>
        <source>The grid {grid} leaves {count} of the {ranks} ranks idle.</source>
        <translation>Das Gitter {grid} lässt {count} der {ranks} Ranks ungenutzt.</translation>
    </message>
    <message>
        <source>The grid {grid} communicates more than a squarer one.</source>
        <translation>Das Gitter {grid} kommuniziert mehr als ein quadratischeres.</translation>
    </message>
    <message>
        <source>The memory size is not known, so N is not checked against it.</source>
        <translation>Die Speichergröße ist unbekannt, daher wird N nicht daran geprüft.</translation>
    </message>
    <message>
        <source>Give it with --memory or --gpu-memory.</source>
        <translation>Geben Sie sie mit --memory oder --gpu-memory an.</translation>
    </message>
    <message>
        <source>With every rank in the grid, N can be about {n}.</source>
        <translation>Mit allen Ranks im Gitter kann N etwa {n} betragen.</translation>
    </message>
    <message>
        <source>With N = {n} the fullest GPU holds {needed} of the matrix, but it has {size}.</source>
        <translation>Mit N = {n} hält die vollste GPU {needed} der Matrix, hat aber nur {size}.</translation>
    </message>
    <message>
        <source>With N = {n} the first node needs {needed} for matrix and buffers, but it has {size}.</source>
        <translation>Mit N = {n} braucht der erste Knoten {needed} für Matrix und Puffer, hat aber nur {size}.</translation>
    </message>
    <message>
        <source>The matrix fills {percent}% of the memory, which makes a smoke test and not a benchmark.</source>
        <translation>Die Matrix füllt {percent}&#xa0;% des Speichers; das ergibt einen Funktionstest, keinen Benchmark.</translation>
    </message>
    <message>
        <source>NBMIN {nbmin} is above NB {nb}, so panels are not factored recursively at all.</source>
        <translation>NBMIN {nbmin} liegt über NB {nb}, daher werden Panels gar nicht rekursiv faktorisiert.</translation>
    </message>
    <message>
        <source>Write {value}.</source>
        <translation>Schreiben Sie {value}.</translation>
    </message>
    <message>
        <source>NB {nb} is far from the {usual} that is usual here.</source>
        <translation>NB {nb} liegt weit vom hier üblichen Wert {usual} entfernt.</translation>
    </message>
    <message>
        <source>N = {n} is not a multiple of NB {nb}.</source>
        <translation>N = {n} ist kein Vielfaches von NB {nb}.</translation>
    </message>
    <message>
        <source>{build} works only with {name} = {value}.</source>
        <translation>{build} funktioniert nur mit {name} = {value}.</translation>
    </message>
    <message>
        <source>HPL reads this long line as two, which shifts all later ones.</source>
        <translation>HPL liest diese lange Zeile als zwei, was alle folgenden verschiebt.</translation>
    </message>
    <message>
        <source>Shorten it to 252 characters.</source>
        <translation>Kürzen Sie sie auf 252 Zeichen.</translation>
    </message>
    <message>
        <source>HPL reads by position and allows no empty or comment lines, so this one shifts all later ones.</source>
        <translation>HPL liest nach Position und erlaubt keine Leer- oder Kommentarzeilen, daher verschiebt diese alle folgenden.</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>Löschen Sie sie.</translation>
    </message>
    <message>
        <source>The file has {count} lines, but HPL reads 31, by position.</source>
        <translation>Die Datei hat {count} Zeilen, HPL liest aber 31, nach Position.</translation>
    </message>
    <message>
        <source>Compare it with the file that &quot;hpl plan&quot; writes. The line for PMAP, the ninth, is often the missing one.</source>
        <translation>Vergleichen Sie sie mit der Datei, die „hpl plan“ schreibt. Oft fehlt die neunte Zeile, die für PMAP.</translation>
    </message>
    <message>
        <source>HPL reads {name} as {values}, although the line begins &quot;{text}&quot;.</source>
        <translation>HPL liest {name} als {values}, obwohl die Zeile mit „{text}“ beginnt.</translation>
    </message>
    <message>
        <source>The count above it says {count}; give as many values, or make it {found}.</source>
        <translation>Die Anzahl darüber lautet {count}; geben Sie so viele Werte an oder ändern Sie sie in {found}.</translation>
    </message>
    <message>
        <source>Write whole numbers of digits only, with one blank between them and none before the first.</source>
        <translation>Schreiben Sie ganze Zahlen nur aus Ziffern, mit einem Leerzeichen dazwischen und keinem vor der ersten.</translation>
    </message>
    <message>
        <source>HPL refuses {value} for {name}.</source>
        <translation>HPL lehnt {value} für {name} ab.</translation>
    </message>
    <message>
        <source>If the line means something else, one above it is missing or extra.</source>
        <translation>Falls die Zeile etwas anderes bedeutet, ist darüber eine zu wenig oder zu viel.</translation>
    </message>
    <message>
        <source>the count of {name}</source>
        <translation>die Anzahl von {name}</translation>
    </message>
    <message>
        <source>It must be from 1 to 20.</source>
        <translation>Der Wert muss zwischen 1 und 20 liegen.</translation>
    </message>
    <message>
        <source>It must be at least {least}.</source>
        <translation>Der Wert muss mindestens {least} sein.</translation>
    </message>
    <message>
        <source>HPL knows no {name} of {value}, and silently takes {other}.</source>
        <translation>HPL kennt für {name} den Wert {value} nicht und nimmt stillschweigend {other}.</translation>
    </message>
    <message>
        <source>Write {other}, or the value that you meant.</source>
        <translation>Schreiben Sie {other} oder den Wert, den Sie meinten.</translation>
    </message>
    <message>
        <source>There is no HPL.dat for a node count of {count}.</source>
        <translation>Für {count} Knoten gibt es keine HPL.dat.</translation>
    </message>
    <message>
        <source>This job of {build} can be started only by {launchers}.</source>
        <translation>Dieser Job mit {build} lässt sich nur mit {launchers} starten.</translation>
    </message>
    <message>
        <source>An acceptance run needs --hosts, and Slurm.</source>
        <translation>Ein Abnahmelauf braucht --hosts und Slurm.</translation>
    </message>
    <message>
        <source>HPL reported an error here.</source>
        <translation>HPL hat hier einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>&quot;hpl check&quot; finds faults of the input file.</source>
        <translation>„hpl check“ findet Fehler in der Eingabedatei.</translation>
    </message>
    <message>
        <source>The peak rate is taken as {cores} cores at {clock} GHz with {flops} operations a cycle.</source>
        <translation>Für die Spitzenleistung werden {cores} Kerne mit {clock} GHz und {flops} Operationen pro Takt angenommen.</translation>
    </message>
    <message>
        <source>Give a node&apos;s own with --peak.</source>
        <translation>Geben Sie den tatsächlichen Wert eines Knotens mit --peak an.</translation>
    </message>
    <message>
        <source>We do not know this node&apos;s peak rate in double precision, so there is no estimate.</source>
        <translation>Die Spitzenleistung dieses Knotens in doppelter Genauigkeit ist unbekannt, daher gibt es keine Schätzung.</translation>
    </message>
    <message>
        <source>Give it with --peak, or give the log of a run with --results.</source>
        <translation>Geben Sie sie mit --peak an, oder das Log eines Laufs mit --results.</translation>
    </message>
    <message>
        <source>HPL&apos;s estimate takes each node to have 100 Gbit/s.</source>
        <translation>Die HPL-Schätzung nimmt für jeden Knoten 100 Gbit/s an.</translation>
    </message>
    <message>
        <source>Give the speed of its ports with --nic-speed.</source>
        <translation>Geben Sie die Geschwindigkeit seiner Ports mit --nic-speed an.</translation>
    </message>
    <message>
        <source>The estimate comes from runs of {measured}, which may be faster or slower than {planned}.</source>
        <translation>Die Schätzung stammt aus Läufen von {measured}, das schneller oder langsamer als {planned} sein kann.</translation>
    </message>
    <message>
        <source>HPL&apos;s estimate takes a node to reach {low}% to {high}% of its peak of {peak} Gflop/s.</source>
        <translation>Die HPL-Schätzung nimmt an, dass ein Knoten {low}&#xa0;% bis {high}&#xa0;% seiner Spitzenleistung von {peak} Gflop/s erreicht.</translation>
    </message>
    <message>
        <source>The log of one run, given with --results, replaces that guess.</source>
        <translation>Das Log eines Laufs, angegeben mit --results, ersetzt diese Annahme.</translation>
    </message>
    <message>
        <source>With N = {n} a rank needs {needed}, but it has {size}.</source>
        <translation>Mit N = {n} braucht ein Rank {needed}, hat aber nur {size}.</translation>
    </message>
    <message>
        <source>A time budget needs the node&apos;s speed; give --peak, or the log of a run with --results.</source>
        <translation>Ein Zeitbudget erfordert die Leistung des Knotens; geben Sie --peak an, oder das Log eines Laufs mit --results.</translation>
    </message>
    <message>
        <source>The grid {grid} does not hold the job&apos;s {ranks} ranks.</source>
        <translation>Das Gitter {grid} passt nicht zu den {ranks} Ranks des Jobs.</translation>
    </message>
    <message>
        <source>{ranks} ranks allow no squarer HPL grid than {p} x {q}, which communicates more than a square one.</source>
        <translation>{ranks} Ranks erlauben kein quadratischeres HPL-Gitter als {p} x {q}, das mehr kommuniziert als ein quadratisches.</translation>
    </message>
    <message>
        <source>A node count of {count} gives a better grid.</source>
        <translation>Die Knotenzahl {count} ergibt ein besseres Gitter.</translation>
    </message>
    <message>
        <source>{count} ranks on a node give a better grid.</source>
        <translation>{count} Ranks pro Knoten ergeben ein besseres Gitter.</translation>
    </message>
    <message>
        <source>the largest that ends within the time budget, at the slow end of the estimate</source>
        <translation>das größte, das auch am langsamen Ende der Schätzung im Zeitbudget bleibt</translation>
    </message>
    <message>
        <source>small, only to see that it runs</source>
        <translation>klein, nur um zu sehen, ob es läuft</translation>
    </message>
    <message>
        <source>small enough to try several settings</source>
        <translation>klein genug, um mehrere Einstellungen zu testen</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>wie angegeben</translation>
    </message>
    <message>
        <source>whole blocks, with room for the panel buffers</source>
        <translation>ganze Blöcke, mit Platz für die Panel-Puffer</translation>
    </message>
    <message>
        <source>The build {build} needs GPUs of its maker, and the node has none.</source>
        <translation>Der Build {build} braucht GPUs seines Herstellers, und der Knoten hat keine.</translation>
    </message>
    <message>
        <source>The GPUs&apos; memory size is not known, so there is no HPL.dat.</source>
        <translation>Die Speichergröße der GPUs ist unbekannt, daher gibt es keine HPL.dat.</translation>
    </message>
    <message>
        <source>Give it with --gpu-memory, such as 40G, or name the model with --gpu-model.</source>
        <translation>Geben Sie sie mit --gpu-memory an, etwa 40G, oder nennen Sie das Modell mit --gpu-model.</translation>
    </message>
    <message>
        <source>The node&apos;s memory size is not known, so there is no HPL.dat.</source>
        <translation>Die Speichergröße des Knotens ist unbekannt, daher gibt es keine HPL.dat.</translation>
    </message>
    <message>
        <source>Give it with --memory, such as 256G.</source>
        <translation>Geben Sie sie mit --memory an, etwa 256G.</translation>
    </message>
    <message>
        <source>{ranks} ranks are more than MPI can count, so there is no HPL.dat.</source>
        <translation>{ranks} Ranks sind mehr, als MPI zählen kann, daher gibt es keine HPL.dat.</translation>
    </message>
    <message>
        <source>{size} for each rank is too little for HPL, so there is no HPL.dat.</source>
        <translation>{size} pro Rank ist zu wenig für HPL, daher gibt es keine HPL.dat.</translation>
    </message>
    <message>
        <source>Check --memory and --gpu-memory.</source>
        <translation>Prüfen Sie --memory und --gpu-memory.</translation>
    </message>
    <message>
        <source>We know no published HPL block size for this processor, so NB is the usual {nb}.</source>
        <translation>Wir kennen keine veröffentlichte HPL-Blockgröße für diesen Prozessor, daher hat NB den üblichen Wert {nb}.</translation>
    </message>
    <message>
        <source>&quot;hpl plan --sweep&quot; tries a few others.</source>
        <translation>„hpl plan --sweep“ probiert einige andere aus.</translation>
    </message>
    <message>
        <source>We know no HPL build for these GPUs, so HPL.dat is sized for the CPUs.</source>
        <translation>Wir kennen keinen HPL-Build für diese GPUs, daher ist HPL.dat für die CPUs ausgelegt.</translation>
    </message>
    <message>
        <source>{count} on each node, of {threads} threads; this needs a threaded BLAS</source>
        <translation>{count} pro Knoten mit je {threads} Threads; erfordert ein BLAS mit Threads</translation>
    </message>
    <message>
        <source>{count} on each node, one to a core; this suits any BLAS</source>
        <translation>{count} pro Knoten, einer pro Kern; passt zu jedem BLAS</translation>
    </message>
    <message>
        <source>{count} on each node, for its GPUs</source>
        <translation>{count} pro Knoten, für dessen GPUs</translation>
    </message>
    <message>
        <source>as in published runs on this processor</source>
        <translation>wie in veröffentlichten Läufen auf diesem Prozessor</translation>
    </message>
    <message>
        <source>the usual one for this build</source>
        <translation>der übliche Wert für diesen Build</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>the matrix takes {percent}% of the GPUs&apos; memory</source>
        <translation>die Matrix belegt {percent}&#xa0;% des Speichers der GPUs</translation>
    </message>
    <message>
        <source>the matrix takes {percent}% of the ranks&apos; memory</source>
        <translation>die Matrix belegt {percent}&#xa0;% des Speichers der Ranks</translation>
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
        <translation>das quadratischste, das jeden Rank nutzt, so gedreht, wie dieser Build es bevorzugt</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Übrige Zeilen</translation>
    </message>
    <message>
        <source>the usual values for this build</source>
        <translation>die üblichen Werte für diesen Build</translation>
    </message>
    <message>
        <source>This file holds no result of HPL.</source>
        <translation>Diese Datei enthält kein HPL-Ergebnis.</translation>
    </message>
    <message>
        <source>The run may have been cut off by its time limit or by a lack of memory.</source>
        <translation>Der Lauf wurde vielleicht durch sein Zeitlimit oder durch Speichermangel abgebrochen.</translation>
    </message>
    <message>
        <source>HPL&apos;s log does not say how many nodes ran, so one is assumed.</source>
        <translation>Das HPL-Log sagt nicht, wie viele Knoten liefen, daher wird einer angenommen.</translation>
    </message>
    <message>
        <source>Give the count to &quot;hpl results&quot; with --nodes.</source>
        <translation>Geben Sie „hpl results“ die Anzahl mit --nodes an.</translation>
    </message>
    <message>
        <source>A log shows several hosts but not how many, so it has no share of peak and stays out of the fit.</source>
        <translation>Ein Log zeigt mehrere Hosts, aber nicht wie viele. Es hat daher keinen Anteil an der Spitzenleistung und geht nicht in den Fit ein.</translation>
    </message>
    <message>
        <source>This run gave a wrong answer, so its rate does not count.</source>
        <translation>Dieser Lauf lieferte ein falsches Ergebnis, daher zählt seine Leistung nicht.</translation>
    </message>
    <message>
        <source>Suspect the memory, the processor or the BLAS library.</source>
        <translation>In Verdacht stehen der Speicher, der Prozessor oder die BLAS-Bibliothek.</translation>
    </message>
    <message>
        <source>No residual check follows this run.</source>
        <translation>Auf diesen Lauf folgt keine Residuenprüfung.</translation>
    </message>
    <message>
        <source>The log is cut off, or the threshold is not above 0.</source>
        <translation>Das Log ist abgeschnitten, oder der Schwellwert ist nicht größer als 0.</translation>
    </message>
    <message>
        <source>hpcc ran its own defaults, NB 80 in column-major order, as it does when it refuses its input.</source>
        <translation>hpcc lief mit seinen Standardwerten, NB 80 in spaltenweiser Anordnung, wie immer, wenn es seine Eingabe ablehnt.</translation>
    </message>
    <message>
        <source>{host} reached {rate}, which is {percent}% below its peers.</source>
        <translation>{host} erreichte {rate} und liegt damit {percent}&#xa0;% unter vergleichbaren Knoten.</translation>
    </message>
    <message>
        <source>There is no result from {hosts}.</source>
        <translation>Von {hosts} liegt kein Ergebnis vor.</translation>
    </message>
    <message>
        <source>This is no log of HPL: it has neither HPL&apos;s banner nor a row of results.</source>
        <translation>Dies ist kein HPL-Log: Es enthält weder das Banner von HPL noch eine Ergebniszeile.</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEHLGESCHLAGEN</translation>
    </message>
    <message>
        <source>Gflop/s</source>
        <translation>Gflop/s</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>HPL&apos;s GPU builds take one rank for each GPU, so a node cannot have {ranks}.</source>
        <translation>Die GPU-Builds von HPL erwarten einen Rank pro GPU, daher kann ein Knoten nicht {ranks} haben.</translation>
    </message>
    <message>
        <source>GPU memory of a node: {matrix} for the matrix and {panels} for panels, of {all}</source>
        <translation>GPU-Speicher eines Knotens: {matrix} für die Matrix und {panels} für Panels, von {all}</translation>
    </message>
    <message>
        <source>Memory of a node: {matrix} for the matrix and {panels} for panels, of {all}</source>
        <translation>Speicher eines Knotens: {matrix} für die Matrix und {panels} für Panels, von {all}</translation>
    </message>
    <message>
        <source>Ranks a node</source>
        <translation>Ranks/Knoten</translation>
    </message>
    <message>
        <source>Memory %</source>
        <translation>Speicher %</translation>
    </message>
    <message>
        <source>Expected time</source>
        <translation>Erwartete Zeit</translation>
    </message>
    <message>
        <source>Expected Rmax</source>
        <translation>Erwartetes Rmax</translation>
    </message>
    <message>
        <source>{range}; predicted from your own runs</source>
        <translation>{range}; aus Ihren eigenen Läufen vorhergesagt</translation>
    </message>
    <message>
        <source>{range}; predicted from an assumed share of the peak</source>
        <translation>{range}; aus einem angenommenen Anteil der Spitzenleistung vorhergesagt</translation>
    </message>
    <message>
        <source>about {time} for {count} runs</source>
        <translation>etwa {time} für {count} Läufe</translation>
    </message>
    <message>
        <source>about {time}</source>
        <translation>etwa {time}</translation>
    </message>
    <message>
        <source>A container runtime or a mount needs an image; name it with --container.</source>
        <translation>Eine Container-Runtime oder ein Mount braucht ein Image; geben Sie es mit --container an.</translation>
    </message>
    <message>
        <source>The name of the image must not start with a dash.</source>
        <translation>Der Name des Images darf nicht mit einem Bindestrich beginnen.</translation>
    </message>
    <message>
        <source>Container runtimes split a mount at commas and colons, so they cannot take &quot;{mount}&quot;.</source>
        <translation>Container-Runtimes trennen einen Mount an Kommas und Doppelpunkten und können „{mount}“ daher nicht annehmen.</translation>
    </message>
    <message>
        <source>Pyxis is a plugin of srun, so it needs Slurm, and srun or torchrun as the launcher.</source>
        <translation>Pyxis ist ein Plug-in von srun und braucht daher Slurm sowie srun oder torchrun als Launcher.</translation>
    </message>
    <message>
        <source>Under PBS, torchrun is started on each node by an mpiexec that takes -ppn, as those of PALS and MPICH do.</source>
        <translation>Unter PBS wird torchrun auf jedem Knoten von einem mpiexec gestartet, das -ppn kennt, wie die von PALS und MPICH.</translation>
    </message>
    <message>
        <source>The fabric settings are those of Intel MPI 2019 and later.</source>
        <translation>Die Fabric-Einstellungen sind die von Intel MPI 2019 und neuer.</translation>
    </message>
    <message>
        <source>For an older one, give its version in the site profile.</source>
        <translation>Geben Sie eine ältere Version im Standortprofil an.</translation>
    </message>
    <message>
        <source>MLSL and oneCCL start equally many workers for each rank, so {ranks} ranks cannot share {count} communication cores evenly.</source>
        <translation>MLSL und oneCCL starten für jeden Rank gleich viele Worker, daher können sich {ranks} Ranks {count} Kommunikationskerne nicht gleichmäßig teilen.</translation>
    </message>
    <message>
        <source>Make --comm-cores a multiple of the ranks on a node.</source>
        <translation>Wählen Sie für --comm-cores ein Vielfaches der Ranks pro Knoten.</translation>
    </message>
    <message>
        <source>The launcher {launcher} takes its nodes from the scheduler {needed}, so it cannot work with the scheduler {scheduler}.</source>
        <translation>Der Launcher {launcher} bezieht seine Knoten vom Scheduler {needed} und funktioniert daher nicht mit dem Scheduler {scheduler}.</translation>
    </message>
    <message>
        <source>The job has {nodes} nodes, but {count} hosts are named.</source>
        <translation>Der Job hat {nodes} Knoten, genannt sind aber {count} Hosts.</translation>
    </message>
    <message>
        <source>Without a launcher nothing can start ranks on other nodes; use one node, or name a launcher.</source>
        <translation>Ohne Launcher lassen sich keine Ranks auf anderen Knoten starten; nutzen Sie einen Knoten oder nennen Sie einen Launcher.</translation>
    </message>
    <message>
        <source>Without a scheduler, a job on several nodes needs --hosts.</source>
        <translation>Ohne Scheduler braucht ein Job auf mehreren Knoten --hosts.</translation>
    </message>
    <message>
        <source>A job on part of a node needs Slurm, and srun to bind it: only srun knows which cores were granted.</source>
        <translation>Ein Job auf einem Teil eines Knotens braucht Slurm und zum Binden srun: Nur srun weiß, welche Kerne zugeteilt wurden.</translation>
    </message>
    <message>
        <source>Slurm grants whole GPUs, so a job on part of a node cannot be laid out by tile.</source>
        <translation>Slurm teilt ganze GPUs zu, daher lässt sich ein Job auf einem Teil eines Knotens nicht nach Tiles verteilen.</translation>
    </message>
    <message>
        <source>{library} has no variable that selects a NIC of the kind {fabric}.</source>
        <translation>{library} hat keine Variable, die eine NIC vom Typ {fabric} auswählt.</translation>
    </message>
    <message>
        <source>The file does not name every rank&apos;s NIC, or they are of different kinds, so bind.sh leaves the choice to the libraries.</source>
        <translation>Die Datei nennt nicht für jeden Rank die NIC, oder die NICs sind verschiedenen Typs; daher überlässt bind.sh die Wahl den Bibliotheken.</translation>
    </message>
    <message>
        <source>The Slingshot interface {interface} is taken to be the device {device}, and so on.</source>
        <translation>Es wird angenommen, dass die Slingshot-Schnittstelle {interface} das Gerät {device} ist, und so weiter.</translation>
    </message>
    <message>
        <source>A rank prefers several NUMA nodes, which needs numactl 2.0.15 and Linux 5.15.</source>
        <translation>Ein Rank bevorzugt mehrere NUMA-Knoten, was numactl 2.0.15 und Linux 5.15 erfordert.</translation>
    </message>
    <message>
        <source>On older systems, start a rank for each NUMA node that has cores.</source>
        <translation>Starten Sie auf älteren Systemen einen Rank für jeden NUMA-Knoten mit Kernen.</translation>
    </message>
    <message>
        <source>The file does not say who made the GPUs, so bind.sh selects them as NVIDIA&apos;s.</source>
        <translation>Die Datei nennt den Hersteller der GPUs nicht, daher wählt bind.sh sie wie GPUs von NVIDIA aus.</translation>
    </message>
    <message>
        <source>Name the model with --gpu-model.</source>
        <translation>Nennen Sie das Modell mit --gpu-model.</translation>
    </message>
    <message>
        <source>Each of the {ranks} ranks sees {devices} devices, so a program cannot just take that of its local rank.</source>
        <translation>Jeder der {ranks} Ranks sieht {devices} Geräte, daher kann ein Programm nicht einfach das seines lokalen Ranks nehmen.</translation>
    </message>
    <message>
        <source>the number of cores</source>
        <translation>die Zahl der Kerne</translation>
    </message>
    <message>
        <source>the CPUs</source>
        <translation>die CPUs</translation>
    </message>
    <message>
        <source>the memory policy</source>
        <translation>die Speicher-Policy</translation>
    </message>
    <message>
        <source>the NIC number</source>
        <translation>die NIC-Nummer</translation>
    </message>
    <message>
        <source>On {hosts}, local rank {rank} reported twice or is not in the layout.</source>
        <translation>Auf {hosts} hat sich der lokale Rank {rank} doppelt gemeldet oder gehört nicht zum Layout.</translation>
    </message>
    <message>
        <source>Give the output of one job, and the options that the job was written with.</source>
        <translation>Geben Sie die Ausgabe eines einzigen Jobs an und die Optionen, mit denen er geschrieben wurde.</translation>
    </message>
    <message>
        <source>On {hosts}, local rank {rank} shares CPUs with another.</source>
        <translation>Auf {hosts} teilt sich der lokale Rank {rank} CPUs mit einem anderen.</translation>
    </message>
    <message>
        <source>On {hosts}, local ranks {ranks} did not report.</source>
        <translation>Auf {hosts} haben sich die lokalen Ranks {ranks} nicht gemeldet.</translation>
    </message>
    <message>
        <source>Look for the launcher&apos;s messages in the output.</source>
        <translation>Suchen Sie in der Ausgabe nach Meldungen des Launchers.</translation>
    </message>
    <message>
        <source>This line of the probe is cut off or mixed with other output.</source>
        <translation>Diese Zeile des Bindungstests ist abgeschnitten oder mit anderer Ausgabe vermischt.</translation>
    </message>
    <message>
        <source>There is no line of the probe here; run the job that &quot;script --probe&quot; writes, and give its output.</source>
        <translation>Hier gibt es keine Zeile des Bindungstests; starten Sie den Job, den „script --probe“ schreibt, und geben Sie dessen Ausgabe an.</translation>
    </message>
    <message>
        <source>On {hosts}, local rank {rank} has {got} for {what}, where the layout has {wanted}.</source>
        <translation>Auf {hosts} meldet der lokale Rank {rank} für {what} {got}, das Layout sieht aber {wanted} vor.</translation>
    </message>
    <message>
        <source>Only {count} of the job&apos;s {nodes} nodes reported.</source>
        <translation>Nur {count} der {nodes} Knoten des Jobs haben sich gemeldet.</translation>
    </message>
    <message>
        <source>Make its work {factor} times as large.</source>
        <translation>Bringen Sie seinen Arbeitsumfang auf das {factor}-Fache.</translation>
    </message>
    <message>
        <source>Assuming that its size was {size}:</source>
        <translation>Angenommen, seine Größe war {size}:</translation>
    </message>
    <message>
        <source>Take class {name}.</source>
        <translation>Nehmen Sie Klasse {name}.</translation>
    </message>
    <message>
        <source>Set {variable} to {value}: plan again with --kernel {kernel}={size}.</source>
        <translation>Setzen Sie {variable} auf {value}: Planen Sie erneut mit --kernel {kernel}={size}.</translation>
    </message>
    <message>
        <source>{kernel} takes {seconds} s at P-state 1, and should take {fewest} to {most} s.</source>
        <translation>{kernel} braucht {seconds} s bei P-State 1, sollte aber {fewest} bis {most} s brauchen.</translation>
    </message>
    <message>
        <source>On {node}, a run of {kernel} at {ghz} GHz has {value} {unit}, where the median of its {count} repeats is {median} {unit}.</source>
        <translation>Auf {node} hat ein Lauf von {kernel} bei {ghz} GHz {value} {unit}, der Median seiner {count} Wiederholungen ist aber {median} {unit}.</translation>
    </message>
    <message>
        <source>Run it again, or pass --leave-out {text}.</source>
        <translation>Wiederholen Sie ihn oder übergeben Sie --leave-out {text}.</translation>
    </message>
    <message>
        <source>Further groups of repeats that disagree: {count}.</source>
        <translation>Weitere Gruppen widersprüchlicher Wiederholungen: {count}.</translation>
    </message>
    <message>
        <source>{names} look like one kernel with another name at other P-states, so the fit cannot match them.</source>
        <translation>{names} wirken wie ein Kernel, der bei anderen P-States anders heißt, daher kann der Fit sie nicht zuordnen.</translation>
    </message>
    <message>
        <source>Give a kernel the same job name at every P-state.</source>
        <translation>Geben Sie einem Kernel bei jedem P-State denselben Jobnamen.</translation>
    </message>
    <message>
        <source>On {nodes}, runs for different P-states have the same frequency, so they were not in learning mode.</source>
        <translation>Auf {nodes} haben Läufe für verschiedene P-States dieselbe Frequenz, sie liefen also nicht im Lernmodus.</translation>
    </message>
    <message>
        <source>Run as one of the AuthorizedUsers of ear.conf, with a P-state that the node has. Otherwise EAR silently runs an ordinary job.</source>
        <translation>Starten Sie als einer der AuthorizedUsers aus ear.conf, mit einem P-State, den der Knoten hat. Sonst führt EAR stillschweigend einen normalen Job aus.</translation>
    </message>
    <message>
        <source>A power of exactly {watts} W looks like a configured limit, not a measurement.</source>
        <translation>Eine Leistung von genau {watts} W sieht nach einem konfigurierten Limit aus, nicht nach einer Messung.</translation>
    </message>
    <message>
        <source>It is not a folder that can be read.</source>
        <translation>Dies ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <source>There is no whole coefficient file for {nodes}.</source>
        <translation>Für {nodes} gibt es keine vollständige Koeffizientendatei.</translation>
    </message>
    <message>
        <source>Fit them with &quot;learn fit&quot;.</source>
        <translation>Fitten Sie sie mit „learn fit“.</translation>
    </message>
    <message>
        <source>There is no coeffs.default. EAR&apos;s models load only that file or a tag&apos;s, and never a node&apos;s own.</source>
        <translation>Es gibt keine coeffs.default. Die Modelle von EAR laden nur diese Datei oder die eines Tags, nie die eines Knotens.</translation>
    </message>
    <message>
        <source>The file is empty, which is what EAR&apos;s own fit leaves when it has fewer than three kernels.</source>
        <translation>Die Datei ist leer; so hinterlässt sie der Fit von EAR, wenn er weniger als drei Kernel hat.</translation>
    </message>
    <message>
        <source>With 40 bytes it is EAR&apos;s model of how jobs share a node&apos;s power, not a table of projections.</source>
        <translation>Mit 40 Byte ist sie das EAR-Modell dafür, wie sich Jobs die Leistung eines Knotens teilen, keine Tabelle von Projektionen.</translation>
    </message>
    <message>
        <source>Its size is that of EAR&apos;s records for GPUs, which have 88 bytes; those for CPUs have 72.</source>
        <translation>Ihre Größe passt zu den EAR-Datensätzen für GPUs, die 88 Byte haben; die für CPUs haben 72.</translation>
    </message>
    <message>
        <source>It is no coefficient file: its {bytes} bytes are not a multiple of 72.</source>
        <translation>Dies ist keine Koeffizientendatei: Ihre {bytes} Byte sind kein Vielfaches von 72.</translation>
    </message>
    <message>
        <source>It is no coefficient file: record {number} does not start with two frequencies in kHz and a 0 or 1.</source>
        <translation>Dies ist keine Koeffizientendatei: Datensatz {number} beginnt nicht mit zwei Frequenzen in kHz und einer 0 oder 1.</translation>
    </message>
    <message>
        <source>From a frequency to itself, the coefficients are not A = D = 1 and the rest 0. The file is for another of EAR&apos;s models.</source>
        <translation>Von einer Frequenz zu sich selbst sind die Koeffizienten nicht A = D = 1 und sonst 0. Die Datei gehört zu einem anderen Modell von EAR.</translation>
    </message>
    <message>
        <source>Use it only with the model plug-in that it was made for.</source>
        <translation>Nutzen Sie sie nur mit dem Modell-Plug-in, für das sie erstellt wurde.</translation>
    </message>
    <message>
        <source>No record is available, or some hold values that are not numbers.</source>
        <translation>Kein Datensatz ist verfügbar, oder einige enthalten Werte, die keine Zahlen sind.</translation>
    </message>
    <message>
        <source>Fit the node again.</source>
        <translation>Fitten Sie den Knoten erneut.</translation>
    </message>
    <message>
        <source>With more than 14 P-states, EAR&apos;s own coeffs_default cannot average such files.</source>
        <translation>Bei mehr als 14 P-States kann coeffs_default von EAR solche Dateien nicht mitteln.</translation>
    </message>
    <message>
        <source>It is a file of loops, with a row for each iteration and no job name; the runs are in the file of applications beside it.</source>
        <translation>Dies ist eine Datei mit Schleifen, mit einer Zeile pro Iteration und ohne Jobnamen; die Läufe stehen in der Anwendungsdatei daneben.</translation>
    </message>
    <message>
        <source>No line names the columns of one of EAR&apos;s tables, such as NODENAME, JOBNAME and TIME_SEC.</source>
        <translation>Keine Zeile nennt die Spalten einer EAR-Tabelle, etwa NODENAME, JOBNAME und TIME_SEC.</translation>
    </message>
    <message>
        <source>It lacks the columns {names}. A summary of jobs cannot be fitted; export a row for each node with &quot;eacct -l -c FILE&quot;.</source>
        <translation>Es fehlen die Spalten {names}. Eine Zusammenfassung von Jobs lässt sich nicht fitten; exportieren Sie mit „eacct -l -c FILE“ eine Zeile pro Knoten.</translation>
    </message>
    <message>
        <source>{kernels} at {ghz} GHz</source>
        <translation>{kernels} bei {ghz} GHz</translation>
    </message>
    <message>
        <source>every kernel</source>
        <translation>alle Kernel</translation>
    </message>
    <message>
        <source>Nodes, job names and frequencies make more than the limit of {limit} combinations. Are these the runs of a learning phase?</source>
        <translation>Knoten, Jobnamen und Frequenzen überschreiten die Grenze von {limit} Kombinationen. Sind dies die Läufe einer Lernphase?</translation>
    </message>
    <message>
        <source>Missing on {nodes}: {gaps}.</source>
        <translation>Auf {nodes} fehlen: {gaps}.</translation>
    </message>
    <message>
        <source>Run submit.sh again, which does only what is missing.</source>
        <translation>Führen Sie submit.sh erneut aus; es holt nur Fehlendes nach.</translation>
    </message>
    <message>
        <source>There is no run at all from {nodes}.</source>
        <translation>Von {nodes} gibt es gar keinen Lauf.</translation>
    </message>
    <message>
        <source>There are runs at {count} frequencies, for {wanted} P-states.</source>
        <translation>Es gibt Läufe bei {count} Frequenzen, für {wanted} P-States.</translation>
    </message>
    <message>
        <source>Run submit.sh again, and see that the node has so many P-states.</source>
        <translation>Führen Sie submit.sh erneut aus und prüfen Sie, ob der Knoten so viele P-States hat.</translation>
    </message>
    <message>
        <source>No node ran {kernels}.</source>
        <translation>Kein Knoten hat {kernels} ausgeführt.</translation>
    </message>
    <message>
        <source>A fit is better the more kinds of kernel it has seen.</source>
        <translation>Ein Fit ist umso besser, je mehr Arten von Kerneln er gesehen hat.</translation>
    </message>
    <message>
        <source>These runs are synthetic: they were made up to show the page, and say nothing about any machine.</source>
        <translation>Diese Läufe sind synthetisch: Sie wurden erfunden, um die Seite zu zeigen, und sagen nichts über eine Maschine aus.</translation>
    </message>
    <message>
        <source>Load your own.</source>
        <translation>Laden Sie Ihre eigenen.</translation>
    </message>
    <message>
        <source>Frequencies with usable runs: {count}. A fit needs two.</source>
        <translation>Frequenzen mit nutzbaren Läufen: {count}. Ein Fit braucht zwei.</translation>
    </message>
    <message>
        <source>It has more frequencies than the limit of {limit}.</source>
        <translation>Er überschreitet die Grenze von {limit} Frequenzen.</translation>
    </message>
    <message>
        <source>Too few kernels at {ghz} GHz: {count}. A fit needs three at each frequency.</source>
        <translation>Zu wenige Kernel bei {ghz} GHz: {count}. Ein Fit braucht drei bei jeder Frequenz.</translation>
    </message>
    <message>
        <source>Too few kernels ran at both {from} and {to} GHz under one name. A fit needs three.</source>
        <translation>Zu wenige Kernel liefen unter demselben Namen sowohl bei {from} als auch bei {to} GHz. Ein Fit braucht drei.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not one of {known} with a size, such as bt-mz=C:600, ep=37 or lu=D.</source>
        <translation>„{value}“ ist keiner der Kernel {known} mit einer Größe, wie bt-mz=C:600, ep=37 oder lu=D.</translation>
    </message>
    <message>
        <source>{kernel} needs a grid of processes that is nearly square, so it runs on {used} of the {cores} cores.</source>
        <translation>{kernel} braucht ein nahezu quadratisches Prozessgitter und läuft daher auf {used} der {cores} Kerne.</translation>
    </message>
    <message>
        <source>The sizes of {kernels} are first guesses from the core count.</source>
        <translation>Die Größen von {kernels} sind erste Schätzungen aus der Zahl der Kerne.</translation>
    </message>
    <message>
        <source>Run tune.sbatch, and &quot;learn check&quot; gives the ones to use.</source>
        <translation>Starten Sie tune.sbatch; „learn check“ liefert dann die passenden.</translation>
    </message>
    <message>
        <source>{kernels} kernels x {states} P-states x {repeats} repeats on {hosts}: about {hours} node-hours, {each} for each host, if a run takes 90 s. Low frequencies take longer.</source>
        <translation>{kernels} Kernel x {states} P-States x {repeats} Wiederholungen auf {hosts}: etwa {hours} Knotenstunden, {each} pro Host, wenn ein Lauf 90 s dauert. Niedrige Frequenzen dauern länger.</translation>
    </message>
    <message>
        <source>The learning phase needs its hosts; give them with --hosts.</source>
        <translation>Die Lernphase braucht ihre Hosts; geben Sie sie mit --hosts an.</translation>
    </message>
    <message>
        <source>EAR&apos;s learning mode is an option of its Slurm plug-in, and the site has another scheduler.</source>
        <translation>Der Lernmodus von EAR ist eine Option seines Slurm-Plug-ins, der Standort hat aber einen anderen Scheduler.</translation>
    </message>
    <message>
        <source>The kernels fill the node&apos;s cores, and this file does not tell them. Add the output of lstopo with --with.</source>
        <translation>Die Kernel belegen alle Kerne des Knotens, und diese Datei nennt sie nicht. Fügen Sie die Ausgabe von lstopo mit --with hinzu.</translation>
    </message>
    <message>
        <source>On a processor with turbo, P-state 0 runs far above its listed frequency, so EAR&apos;s formula for time is wrong there.</source>
        <translation>Auf einem Prozessor mit Turbo läuft P-State 0 weit über der angegebenen Frequenz, daher stimmt die Zeitformel von EAR dort nicht.</translation>
    </message>
    <message>
        <source>Start at P-state 1.</source>
        <translation>Beginnen Sie bei P-State 1.</translation>
    </message>
    <message>
        <source>No run is named by &quot;{text}&quot;.</source>
        <translation>„{text}“ bezeichnet keinen Lauf.</translation>
    </message>
    <message>
        <source>Write KERNEL, NODE/, NODE/KERNEL or NODE/KERNEL@KHZ#REPEAT.</source>
        <translation>Schreiben Sie KERNEL, NODE/, NODE/KERNEL oder NODE/KERNEL@KHZ#REPEAT.</translation>
    </message>
    <message>
        <source>Rows left out: {count}, of which this is one. {reason}</source>
        <translation>Ausgelassene Zeilen: {count}, darunter diese. {reason}</translation>
    </message>
    <message>
        <source>They are tuning runs.</source>
        <translation>Es sind Tuning-Läufe.</translation>
    </message>
    <message>
        <source>They ran without EAR&apos;s library, as a batch step does, and have no CPI.</source>
        <translation>Sie liefen ohne die EAR-Bibliothek, wie ein Batch-Schritt, und haben keinen CPI-Wert.</translation>
    </message>
    <message>
        <source>Their policy is not monitoring, so the set frequency was only the first of several.</source>
        <translation>Ihre Policy ist nicht monitoring, daher war die gesetzte Frequenz nur die erste von mehreren.</translation>
    </message>
    <message>
        <source>EAR marks them as not in learning mode; --ordinary-runs keeps them.</source>
        <translation>Laut EAR liefen sie nicht im Lernmodus; --ordinary-runs behält sie.</translation>
    </message>
    <message>
        <source>Their time, power or frequency is 0.</source>
        <translation>Ihre Zeit, Leistung oder Frequenz ist 0.</translation>
    </message>
    <message>
        <source>Their flop rate is 0, for which EAR&apos;s own fit drops them too.</source>
        <translation>Ihre Flop-Rate ist 0, weshalb auch der Fit von EAR sie verwirft.</translation>
    </message>
    <message>
        <source>They ran with turbo, far above the frequency listed; --turbo keeps them.</source>
        <translation>Sie liefen mit Turbo, weit über der angegebenen Frequenz; --turbo behält sie.</translation>
    </message>
    <message>
        <source>The same job step was read before.</source>
        <translation>Derselbe Jobschritt wurde schon gelesen.</translation>
    </message>
    <message>
        <source>You left them out.</source>
        <translation>Sie haben sie ausgelassen.</translation>
    </message>
    <message>
        <source>A node has a flop rate of 0 in every row, so it is taken to have no such counters and its rows are kept. EAR&apos;s own fit would drop them all.</source>
        <translation>Ein Knoten hat in jeder Zeile die Flop-Rate 0. Daher wird angenommen, dass ihm solche Zähler fehlen, und seine Zeilen bleiben erhalten. Der Fit von EAR würde sie alle verwerfen.</translation>
    </message>
    <message>
        <source>All such files are passed over.</source>
        <translation>Alle solchen Dateien werden übergangen.</translation>
    </message>
    <message>
        <source>It has a header but no rows.</source>
        <translation>Die Datei hat eine Kopfzeile, aber keine Daten.</translation>
    </message>
    <message>
        <source>The files have the columns of different releases of EAR ({releases}), whose TPI may be on different scales.</source>
        <translation>Die Dateien haben die Spalten verschiedener EAR-Versionen ({releases}), deren TPI verschieden skaliert sein kann.</translation>
    </message>
    <message>
        <source>Fit the runs of one release.</source>
        <translation>Fitten Sie die Läufe einer einzigen Version.</translation>
    </message>
    <message>
        <source>The power of the GPUs is taken off that of the node, as a build of EAR with GPU support is meant to do.</source>
        <translation>Die Leistung der GPUs wird von der des Knotens abgezogen, wie es ein EAR-Build mit GPU-Unterstützung tun soll.</translation>
    </message>
    <message>
        <source>Some runs spell {names} in another letter case. They are fitted together here, but EAR&apos;s own tool would not match them.</source>
        <translation>Einige Läufe schreiben {names} mit anderer Groß- und Kleinschreibung. Hier werden sie gemeinsam gefittet, das Werkzeug von EAR würde sie aber nicht zuordnen.</translation>
    </message>
    <message>
        <source>The row ends after {count} of {wanted} columns, so it is left out.</source>
        <translation>Die Zeile endet nach {count} von {wanted} Spalten und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>The row has {count} cells and the header {wanted}. Does a number or a name hold the separator?</source>
        <translation>Die Zeile hat {count} Zellen, die Kopfzeile {wanted}. Enthält eine Zahl oder ein Name das Trennzeichen?</translation>
    </message>
    <message>
        <source>An export of EAR&apos;s database needs all three tables: Learning_applications, Learning_jobs and Learning_signatures.</source>
        <translation>Ein Export der EAR-Datenbank braucht alle drei Tabellen: Learning_applications, Learning_jobs und Learning_signatures.</translation>
    </message>
    <message>
        <source>Learning_jobs has no step {step}.</source>
        <translation>Learning_jobs enthält keinen Schritt {step}.</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not a number of at least 0, with one decimal mark and no grouping of thousands.</source>
        <translation>„{value}“ ist keine Zahl ab 0 mit einem Dezimalzeichen und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The frequency {value} is not in kHz.</source>
        <translation>Die Frequenz {value} ist nicht in kHz angegeben.</translation>
    </message>
    <message>
        <source>The row names no node.</source>
        <translation>Die Zeile nennt keinen Knoten.</translation>
    </message>
    <message>
        <source>The folder holds no CSV files.</source>
        <translation>Der Ordner enthält keine CSV-Dateien.</translation>
    </message>
    <message>
        <source>{nodes} cannot be fitted. {reason}</source>
        <translation>Für {nodes} ist kein Fit möglich. {reason}</translation>
    </message>
    <message>
        <source>Run what is missing; &quot;learn check&quot; lists it.</source>
        <translation>Holen Sie Fehlendes nach; „learn check“ listet es auf.</translation>
    </message>
    <message>
        <source>{node} differs from its peers by {percent}% in {quantity}.</source>
        <translation>{node} weicht bei der {quantity} um {percent}&#xa0;% von vergleichbaren Knoten ab.</translation>
    </message>
    <message>
        <source>Look at its hardware, or keep it out of coeffs.default with --leave-out {text}.</source>
        <translation>Prüfen Sie seine Hardware oder halten Sie ihn mit --leave-out {text} aus coeffs.default heraus.</translation>
    </message>
    <message>
        <source>With three kernels the fit of {nodes} is exact by construction, and its error of 0 means nothing.</source>
        <translation>Mit drei Kerneln ist der Fit von {nodes} zwangsläufig exakt, und sein Fehler von 0 bedeutet nichts.</translation>
    </message>
    <message>
        <source>Run more kernels.</source>
        <translation>Führen Sie mehr Kernel aus.</translation>
    </message>
    <message>
        <source>For a kernel that it has not seen, the fit is off by {time}% in time and {power}% in power on average.</source>
        <translation>Bei einem unbekannten Kernel liegt der Fit im Mittel um {time}&#xa0;% bei der Zeit und {power}&#xa0;% bei der Leistung daneben.</translation>
    </message>
    <message>
        <source>Look for runs that disagree, and add kernels that are like your jobs.</source>
        <translation>Suchen Sie nach widersprüchlichen Läufen und fügen Sie Kernel hinzu, die Ihren Jobs ähneln.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>No node is left to fit.</source>
        <translation>Es bleibt kein Knoten zum Fitten übrig.</translation>
    </message>
    <message>
        <source>--skip-incomplete fits the other nodes.</source>
        <translation>--skip-incomplete fittet die übrigen Knoten.</translation>
    </message>
    <message>
        <source>The example is synthetic, so its coefficients are not written. Load your own runs.</source>
        <translation>Das Beispiel ist synthetisch, daher werden seine Koeffizienten nicht geschrieben. Laden Sie Ihre eigenen Läufe.</translation>
    </message>
    <message>
        <source>A node called &quot;{name}&quot; cannot have a coefficient file of its own.</source>
        <translation>Ein Knoten namens „{name}“ kann keine eigene Koeffizientendatei haben.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Problem size</source>
        <translation>Problemgröße</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Measured at P-state 1 (s)</source>
        <translation>Gemessen bei P-State 1 (s)</translation>
    </message>
    <message>
        <source>Better size</source>
        <translation>Bessere Größe</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Fitted model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Left out: mean (%)</source>
        <translation>Ausgelassen: Mittel (%)</translation>
    </message>
    <message>
        <source>Worst (%)</source>
        <translation>Maximum (%)</translation>
    </message>
    <message>
        <source>Training (%)</source>
        <translation>Training (%)</translation>
    </message>
    <message>
        <source>In EAR&apos;s file</source>
        <translation>In EAR-Datei</translation>
    </message>
    <message>
        <source>exported</source>
        <translation>exportiert</translation>
    </message>
    <message>
        <source>not exportable</source>
        <translation>nicht exportierbar</translation>
    </message>
    <message>
        <source>Time: EAR</source>
        <translation>Zeit: EAR</translation>
    </message>
    <message>
        <source>Time: bounded</source>
        <translation>Zeit: beschränkt</translation>
    </message>
    <message>
        <source>Time: by the clock alone</source>
        <translation>Zeit: nur nach Takt</translation>
    </message>
    <message>
        <source>Power: EAR</source>
        <translation>Leistung: EAR</translation>
    </message>
    <message>
        <source>Power: per cycle</source>
        <translation>Leistung: pro Takt</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Policy</translation>
    </message>
    <message>
        <source>From (GHz)</source>
        <translation>Von (GHz)</translation>
    </message>
    <message>
        <source>Picks (GHz)</source>
        <translation>Wählt (GHz)</translation>
    </message>
    <message>
        <source>Predicted time (%)</source>
        <translation>Zeit, Vorhersage (%)</translation>
    </message>
    <message>
        <source>Predicted saving (%)</source>
        <translation>Ersparnis, Vorhersage (%)</translation>
    </message>
    <message>
        <source>Measured saving (%)</source>
        <translation>Ersparnis, gemessen (%)</translation>
    </message>
    <message>
        <source>From (kHz)</source>
        <translation>Von (kHz)</translation>
    </message>
    <message>
        <source>To (kHz)</source>
        <translation>Nach (kHz)</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>Bus bandwidth (GB/s)</source>
        <translation>Busbandbreite (GB/s)</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Its range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>{grid} ranks, {count} on each node</source>
        <translation>{grid} Ranks, {count} pro Knoten</translation>
    </message>
    <message>
        <source>Each cell is a rank, with the number of its node.</source>
        <translation>Jede Zelle ist ein Rank, mit der Nummer seines Knotens.</translation>
    </message>
    <message>
        <source>The first rows and columns. Each cell is a rank, with the number of its node.</source>
        <translation>Die ersten Zeilen und Spalten. Jede Zelle ist ein Rank, mit der Nummer seines Knotens.</translation>
    </message>
    <message>
        <source>Rate against N</source>
        <translation>Leistung über N</translation>
    </message>
    <message>
        <source>N (thousands)</source>
        <translation>N (Tausend)</translation>
    </message>
    <message>
        <source>Rate against node count</source>
        <translation>Leistung über Knotenzahl</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>{title} (synthetic)</source>
        <translation>{title} (synthetisch)</translation>
    </message>
    <message>
        <source>{quantity}: residuals</source>
        <translation>{quantity}: Residuen</translation>
    </message>
    <message>
        <source>{quantity}: predicted against measured</source>
        <translation>{quantity}: Vorhersage gegen Messung</translation>
    </message>
    <message>
        <source>Measured ({unit})</source>
        <translation>Gemessen ({unit})</translation>
    </message>
    <message>
        <source>Predicted less measured (%)</source>
        <translation>Vorhersage minus Messung (%)</translation>
    </message>
    <message>
        <source>Predicted ({unit})</source>
        <translation>Vorhergesagt ({unit})</translation>
    </message>
    <message>
        <source>{kernel} on {node} at {to} GHz: measured {measured} {unit}, and {predicted} {unit} predicted from {from} GHz.</source>
        <translation>{kernel} auf {node} bei {to} GHz: {measured} {unit} gemessen, {predicted} {unit} aus {from} GHz vorhergesagt.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Frequency (GHz)</source>
        <translation>Frequenz (GHz)</translation>
    </message>
    <message>
        <source>{kernel} on {node} at {ghz} GHz, repeat {repeat}: {seconds} s at {watts} W ({file}, line {line}).</source>
        <translation>{kernel} auf {node} bei {ghz} GHz, Wiederholung {repeat}: {seconds} s bei {watts} W ({file}, Zeile {line}).</translation>
    </message>
    <message>
        <source>{letter}, from {ghz} GHz</source>
        <translation>{letter}, von {ghz} GHz</translation>
    </message>
    <message>
        <source>To (GHz)</source>
        <translation>Nach (GHz)</translation>
    </message>
    <message>
        <source>Other nodes</source>
        <translation>Andere Knoten</translation>
    </message>
    <message>
        <source>{quantity}: mean training error (%)</source>
        <translation>{quantity}: mittlerer Trainingsfehler (%)</translation>
    </message>
    <message>
        <source>{quantity}: mean error, kernel left out (%)</source>
        <translation>{quantity}: mittlerer Fehler, Kernel ausgelassen (%)</translation>
    </message>
    <message>
        <source>Below 4%</source>
        <translation>Unter 4&#xa0;%</translation>
    </message>
    <message>
        <source>4 to 8%</source>
        <translation>4 bis 8&#xa0;%</translation>
    </message>
    <message>
        <source>8% or more</source>
        <translation>Ab 8&#xa0;%</translation>
    </message>
    <message>
        <source>Usable runs on {node}</source>
        <translation>Nutzbare Läufe auf {node}</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Kernels that have all their runs</source>
        <translation>Kernel mit allen Läufen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>RCCL&apos;s ranking, as time (µs)</source>
        <translation>Rangfolge von RCCL, als Zeit (µs)</translation>
    </message>
    <message>
        <source>RCCL&apos;s ranking, as bus GB/s</source>
        <translation>Rangfolge von RCCL, als Bus-GB/s</translation>
    </message>
    <message>
        <source>Predicted time (µs)</source>
        <translation>Vorhergesagte Zeit (µs)</translation>
    </message>
    <message>
        <source>Predicted bus bandwidth (GB/s)</source>
        <translation>Vorhergesagte Busbandbreite (GB/s)</translation>
    </message>
    <message>
        <source>{collective} on {ranks} ranks, by the cost model of {library}</source>
        <translation>{collective} auf {ranks} Ranks, nach dem Kostenmodell von {library}</translation>
    </message>
    <message>
        <source>Kept: {count} x {node}</source>
        <translation>Gemerkt: {count} x {node}</translation>
    </message>
    <message>
        <source>{count} units</source>
        <translation>{count} Einheiten</translation>
    </message>
    <message>
        <source>down</source>
        <translation>inaktiv</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Efficiency core</source>
        <translation>Effizienzkern</translation>
    </message>
    <message>
        <source>Reserved core</source>
        <translation>Reservierter Kern</translation>
    </message>
    <message>
        <source>1 core</source>
        <translation>1 Kern</translation>
    </message>
    <message>
        <source>{count} cores</source>
        <translation>{count} Kerne</translation>
    </message>
    <message>
        <source>NVLink to the CPU</source>
        <translation>NVLink zur CPU</translation>
    </message>
    <message>
        <source>C2C to the CPU</source>
        <translation>C2C zur CPU</translation>
    </message>
    <message>
        <source>PCIe (assumed)</source>
        <translation>PCIe (angenommen)</translation>
    </message>
    <message>
        <source>{link} x{count}</source>
        <translation>{link} x{count}</translation>
    </message>
    <message>
        <source>{rate} GB/s each way</source>
        <translation>{rate} GB/s je Richtung</translation>
    </message>
    <message>
        <source>{what} (assumed)</source>
        <translation>{what} (angenommen)</translation>
    </message>
    <message>
        <source>x{count}</source>
        <translation>x{count}</translation>
    </message>
    <message>
        <source>Core (assumed), with its first CPU</source>
        <translation>Kern (angenommen), mit erster CPU</translation>
    </message>
    <message>
        <source>Core, with its first CPU</source>
        <translation>Kern, mit erster CPU</translation>
    </message>
    <message>
        <source>PCIe, with GB/s each way</source>
        <translation>PCIe, mit GB/s je Richtung</translation>
    </message>
    <message>
        <source>Has a warning</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>The trees between nodes; nodes: {count}</source>
        <translation>Die Bäume zwischen den Knoten; Knoten: {count}</translation>
    </message>
    <message>
        <source>The first half of the channels</source>
        <translation>Die erste Hälfte der Kanäle</translation>
    </message>
    <message>
        <source>The second half, in which the first tree&apos;s leaves do the adding</source>
        <translation>Die zweite Hälfte, in der die Blätter des ersten Baums addieren</translation>
    </message>
    <message>
        <source>In use; beside PCIe, how full</source>
        <translation>Genutzt; bei PCIe mit Auslastung</translation>
    </message>
    <message>
        <source>90% full or more</source>
        <translation>Ab 90&#xa0;% ausgelastet</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <translation>Station {number}</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>Ein- und Ausgang</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Rank {rank}</source>
        <translation>Rank {rank}</translation>
    </message>
    <message>
        <source>Ranks {rank}</source>
        <translation>Ranks {rank}</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>What {library} chooses for {collective}</source>
        <translation>Was {library} für {collective} wählt</translation>
    </message>
    <message>
        <source>{file} was already in the folder and is not part of this job.</source>
        <translation>{file} lag schon im Ordner und gehört nicht zu diesem Job.</translation>
    </message>
    <message>
        <source>Delete it, unless you mean to use it.</source>
        <translation>Löschen Sie die Datei, sofern Sie sie nicht nutzen wollen.</translation>
    </message>
    <message>
        <source>There is no preset &quot;{name}&quot;; the presets are {known}.</source>
        <translation>Es gibt kein Preset „{name}“; es gibt die Presets {known}.</translation>
    </message>
    <message>
        <source>the what-if</source>
        <translation>das Was-wäre-wenn</translation>
    </message>
    <message>
        <source>Reading the node</source>
        <translation>Knoten wird gelesen</translation>
    </message>
    <message>
        <source>Searching for channels</source>
        <translation>Kanäle werden gesucht</translation>
    </message>
    <message>
        <source>Pricing the faults</source>
        <translation>Fehler werden bewertet</translation>
    </message>
    <message>
        <source>Packing the best rings</source>
        <translation>Beste Ringe werden ermittelt</translation>
    </message>
    <message>
        <source>Forecasting</source>
        <translation>Prognose wird erstellt</translation>
    </message>
    <message>
        <source>Laying out the ranks</source>
        <translation>Ranks werden verteilt</translation>
    </message>
    <message>
        <source>Writing the scripts</source>
        <translation>Skripte werden geschrieben</translation>
    </message>
    <message>
        <source>Sizing HPL</source>
        <translation>HPL wird dimensioniert</translation>
    </message>
    <message>
        <source>Reading the runs</source>
        <translation>Läufe werden gelesen</translation>
    </message>
    <message>
        <source>Fitting the coefficients</source>
        <translation>Koeffizienten werden gefittet</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>Logs werden gelesen</translation>
    </message>
    <message>
        <source>Auditing the scripts</source>
        <translation>Skripte werden geprüft</translation>
    </message>
    <message>
        <source>a share such as 0.8 or 80%</source>
        <translation>ein Anteil wie 0.8 oder 80%</translation>
    </message>
    <message>
        <source>a grid such as 4x2</source>
        <translation>ein Gitter wie 4x2</translation>
    </message>
    <message>
        <source>a rate in Gflop/s</source>
        <translation>eine Leistung in Gflop/s</translation>
    </message>
    <message>
        <source>a list of up to 1000 node counts such as 1,2,4,8</source>
        <translation>eine Liste von bis zu 1000 Knotenzahlen wie 1,2,4,8</translation>
    </message>
    <message>
        <source>The name of the program is empty.</source>
        <translation>Der Name des Programms ist leer.</translation>
    </message>
    <message>
        <source>a map for no more ranks than the limit of {limit}</source>
        <translation>eine Zuordnung für höchstens {limit} Ranks</translation>
    </message>
    <message>
        <source>a range of at least two P-states, such as 1-6</source>
        <translation>ein Bereich von mindestens zwei P-States, etwa 1-6</translation>
    </message>
    <message>
        <source>a frequency in GHz</source>
        <translation>eine Frequenz in GHz</translation>
    </message>
    <message>
        <source>The name does not end in .svg, .toml or .xml, so give one of these with --format: {known}.</source>
        <translation>Der Name endet nicht auf .svg, .toml oder .xml; geben Sie daher mit --format eines von diesen an: {known}.</translation>
    </message>
    <message>
        <source>A virtual machine&apos;s addresses go only into the formats nccl and nccl-tree.</source>
        <translation>Die Adressen einer virtuellen Maschine gehen nur in die Formate nccl und nccl-tree ein.</translation>
    </message>
    <message>
        <source>a node count from 1 to the limit of {limit}</source>
        <translation>eine Knotenzahl von 1 bis zur Grenze von {limit}</translation>
    </message>
    <message>
        <source>Only one further view can be merged at a time; &quot;show -o FILE.toml&quot; saves the result.</source>
        <translation>Es lässt sich jeweils nur eine weitere Sicht zusammenführen; „show -o FILE.toml“ speichert das Ergebnis.</translation>
    </message>
    <message>
        <source>a memory size with its unit, such as 40G or 1.5T</source>
        <translation>eine Speichergröße mit Einheit, etwa 40G oder 1.5T</translation>
    </message>
    <message>
        <source>a port speed in Gbit/s, such as 200G or NDR</source>
        <translation>eine Portgeschwindigkeit in Gbit/s, etwa 200G oder NDR</translation>
    </message>
    <message>
        <source>Say which node it is, with one of &quot;builtin&quot;, &quot;file&quot; and &quot;text&quot;.</source>
        <translation>Geben Sie den Knoten mit genau einem von „builtin“, „file“ und „text“ an.</translation>
    </message>
    <message>
        <source>There is no built-in node &quot;{name}&quot;.</source>
        <translation>Es gibt keinen mitgelieferten Knoten „{name}“.</translation>
    </message>
    <message>
        <source>The node is read from this file; write to another.</source>
        <translation>Der Knoten wird aus dieser Datei gelesen; schreiben Sie in eine andere.</translation>
    </message>
    <message>
        <source>A project holds only UTF-8, and the node&apos;s text or a file&apos;s name is not.</source>
        <translation>Ein Projekt enthält nur UTF-8; der Text des Knotens oder ein Dateiname ist anders kodiert.</translation>
    </message>
    <message>
        <source>A project that cannot be opened is never replaced. {reason}</source>
        <translation>Ein Projekt, das sich nicht öffnen lässt, wird nie ersetzt. {reason}</translation>
    </message>
    <message>
        <source>a whole number from {least} to the limit of {most}</source>
        <translation>eine ganze Zahl von {least} bis zur Grenze von {most}</translation>
    </message>
    <message>
        <source>a list of numbers such as 0,8,16-17</source>
        <translation>eine Liste von Zahlen wie 0,8,16-17</translation>
    </message>
    <message>
        <source>&quot;{value}&quot; is not text in UTF-8.</source>
        <translation>„{value}“ ist kein Text in UTF-8.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>{count} x {each} = {all} GB/s, nominal</source>
        <translation>{count} x {each} = {all} GB/s, nominell</translation>
    </message>
    <message>
        <source>{count} x {each} = {all} GB/s</source>
        <translation>{count} x {each} = {all} GB/s</translation>
    </message>
    <message>
        <source>{time} ms, {entry}</source>
        <translation>{time} ms, {entry}</translation>
    </message>
    <message>
        <source>N = {n} on {p} x {q}</source>
        <translation>N = {n} auf {p} x {q}</translation>
    </message>
    <message>
        <source>Ranks on each node</source>
        <translation>Ranks pro Knoten</translation>
    </message>
    <message>
        <source>Cores of each rank</source>
        <translation>Kerne pro Rank</translation>
    </message>
    <message>
        <source>Ports that ranks use</source>
        <translation>Von Ranks genutzte Ports</translation>
    </message>
    <message>
        <source>Rings (predicted)</source>
        <translation>Ringe (Vorhersage)</translation>
    </message>
    <message>
        <source>AllReduce of 4 GiB (predicted)</source>
        <translation>AllReduce mit 4 GiB (Vorhersage)</translation>
    </message>
    <message>
        <source>Best rings (in the model)</source>
        <translation>Beste Ringe (im Modell)</translation>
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
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>{from} lists a link to {to}, which lists none back. NCCL and RCCL do not start on such a node.</source>
        <translation>{from} nennt einen Link zu {to}, umgekehrt wird aber keiner genannt. NCCL und RCCL starten auf einem solchen Knoten nicht.</translation>
    </message>
    <message>
        <source>Have the link checked, or correct the topology file.</source>
        <translation>Lassen Sie den Link prüfen oder korrigieren Sie die Topologiedatei.</translation>
    </message>
    <message>
        <source>{device} has {count}</source>
        <translation>{device} hat {count}</translation>
    </message>
    <message>
        <source>Some GPUs have fewer {link} links than the {most} of their peers: {list}.</source>
        <translation>Einige GPUs haben weniger {link}-Links als die {most} der übrigen: {list}.</translation>
    </message>
    <message>
        <source>Look for inactive links with nvidia-smi nvlink --status, and reset or reseat the GPU.</source>
        <translation>Suchen Sie mit nvidia-smi nvlink --status nach inaktiven Links und setzen Sie die GPU zurück oder stecken Sie sie neu.</translation>
    </message>
    <message>
        <source>Have the links or the bridges of these GPUs checked.</source>
        <translation>Lassen Sie die Links oder die Brücken dieser GPUs prüfen.</translation>
    </message>
    <message>
        <source>Some pairs of GPUs have neither a GPU link nor a PCI switch between them, so their traffic goes through the CPU.</source>
        <translation>Zwischen einigen GPU-Paaren gibt es weder einen GPU-Link noch einen PCI-Switch, daher läuft ihr Verkehr über die CPU.</translation>
    </message>
    <message>
        <source>If every collective has a large fixed cost, try NCCL_P2P_DISABLE=1.</source>
        <translation>Wenn jedes Kollektiv hohe Fixkosten hat, versuchen Sie NCCL_P2P_DISABLE=1.</translation>
    </message>
    <message>
        <source>NCCL then copies through shared memory. NCCL_P2P_LEVEL=PHB is faster on some hosts and slower on others, so measure it.</source>
        <translation>NCCL kopiert dann über Shared Memory. NCCL_P2P_LEVEL=PHB ist auf manchen Hosts schneller, auf anderen langsamer; messen Sie es also.</translation>
    </message>
    <message>
        <source>These fabric ports are down, so no rank gets them: {ports}.</source>
        <translation>Diese Fabric-Ports sind inaktiv, daher erhält sie kein Rank: {ports}.</translation>
    </message>
    <message>
        <source>Check them with ibstat. If they were down only when the file was made, give --assume-up.</source>
        <translation>Prüfen Sie sie mit ibstat. Waren sie nur beim Erstellen der Datei inaktiv, geben Sie --assume-up an.</translation>
    </message>
    <message>
        <source>{device} has {link} where its siblings have {usual}</source>
        <translation>{device} hat {link}, gleichartige Geräte haben {usual}</translation>
    </message>
    <message>
        <source>A port is slower than others of its model: {list}.</source>
        <translation>Ein Port ist langsamer als andere desselben Modells: {list}.</translation>
    </message>
    <message>
        <source>Check its cable and the switch&apos;s port with ibstat or ethtool.</source>
        <translation>Prüfen Sie sein Kabel und den Switch-Port mit ibstat oder ethtool.</translation>
    </message>
    <message>
        <source>GPUDirect is off on {off} of {all} GPUs.</source>
        <translation>GPUDirect ist auf {off} von {all} GPUs aus.</translation>
    </message>
    <message>
        <source>GPUDirect is off on {off} of {all} NICs.</source>
        <translation>GPUDirect ist auf {off} von {all} NICs aus.</translation>
    </message>
    <message>
        <source>Traffic to the network then goes through the CPU and shares the switches&apos; uplinks, so rings may use fewer NICs, and LL128 is off.</source>
        <translation>Der Verkehr zum Netzwerk läuft dann über die CPU und teilt sich die Uplinks der Switches. Ringe nutzen daher womöglich weniger NICs, und LL128 ist aus.</translation>
    </message>
    <message>
        <source>Use a kernel and drivers with peer memory or DMA-BUF, and make the file again.</source>
        <translation>Nutzen Sie Kernel und Treiber mit Peer Memory oder DMA-BUF und erstellen Sie die Datei neu.</translation>
    </message>
    <message>
        <source>Load the nvidia-peermem module, or use a kernel and driver with DMA-BUF, and make the file again.</source>
        <translation>Laden Sie das Modul nvidia-peermem oder nutzen Sie Kernel und Treiber mit DMA-BUF, und erstellen Sie die Datei neu.</translation>
    </message>
    <message>
        <source>Every GPU and NIC hangs directly on the CPU, as in a virtual machine that hides the PCI tree. No GPU has a near NIC, so NCCL turns GPUDirect and LL128 off, even where the driver offers it.</source>
        <translation>Jede GPU und NIC hängt direkt an der CPU, wie in einer virtuellen Maschine, die den PCI-Baum verbirgt. Keine GPU hat eine nahe NIC, daher schaltet NCCL GPUDirect und LL128 ab, auch wo der Treiber es anbietet.</translation>
    </message>
    <message>
        <source>Set NCCL_TOPO_FILE to a file made from the host&apos;s topology: clustertune show HOST --format nccl-tree --vm GUEST -o topo.xml.</source>
        <translation>Setzen Sie NCCL_TOPO_FILE auf eine Datei, die aus der Topologie des Hosts erstellt wurde: clustertune show HOST --format nccl-tree --vm GUEST -o topo.xml.</translation>
    </message>
    <message>
        <source>Most GPUs have {count} near NICs, but {devices} has fewer, so it shares a NIC or uses a far one.</source>
        <translation>Die meisten GPUs haben {count} nahe NICs, {devices} hat aber weniger und teilt sich daher eine NIC oder nutzt eine ferne.</translation>
    </message>
    <message>
        <source>Look for a card that is missing from lspci, or that sits in another slot than on its peers.</source>
        <translation>Suchen Sie nach einer Karte, die in lspci fehlt oder in einem anderen Slot steckt als bei vergleichbaren Knoten.</translation>
    </message>
    <message>
        <source>GPUs {numbers} have no usable NIC in their NUMA node, so they use the nearest one elsewhere.</source>
        <translation>Die GPUs {numbers} haben in ihrem NUMA-Knoten keine nutzbare NIC und nutzen daher die nächste außerhalb.</translation>
    </message>
    <message>
        <source>Some NUMA nodes have less memory than the {most} of others, and so fewer working channels: {list}.</source>
        <translation>Einige NUMA-Knoten haben weniger Speicher als die {most} der anderen und damit weniger aktive Kanäle: {list}.</translation>
    </message>
    <message>
        <source>Look for a failed or missing module with dmidecode -t memory.</source>
        <translation>Suchen Sie mit dmidecode -t memory nach einem defekten oder fehlenden Modul.</translation>
    </message>
    <message>
        <source>Several PCI devices share an address, and each is kept as a device of its own: {addresses}.</source>
        <translation>Mehrere PCI-Geräte teilen sich eine Adresse; jedes wird als eigenes Gerät geführt: {addresses}.</translation>
    </message>
    <message>
        <source>CPUs {list} were offline or outside the cgroup in which the file was made, so no rank gets them.</source>
        <translation>Die CPUs {list} waren offline oder außerhalb der cgroup, in der die Datei erstellt wurde, daher erhält sie kein Rank.</translation>
    </message>
    <message>
        <source>If jobs may use them, run lstopo in a job that has the whole node.</source>
        <translation>Wenn Jobs sie nutzen dürfen, führen Sie lstopo in einem Job aus, der den ganzen Knoten hat.</translation>
    </message>
    <message>
        <source>The file does not say what {count} of its PCI devices are, so they are left out.</source>
        <translation>Die Datei sagt bei {count} ihrer PCI-Geräte nicht, was sie sind; diese werden ausgelassen.</translation>
    </message>
    <message>
        <source>Add the XML of lstopo with --with, or use the file that NCCL writes to NCCL_TOPO_DUMP_FILE.</source>
        <translation>Fügen Sie das XML von lstopo mit --with hinzu oder nutzen Sie die Datei, die NCCL nach NCCL_TOPO_DUMP_FILE schreibt.</translation>
    </message>
    <message>
        <source>{device} has {link} above devices with {rate} GB/s</source>
        <translation>{device} hat {link} oberhalb von Geräten mit {rate} GB/s</translation>
    </message>
    <message>
        <source>A PCI link is narrower or slower than it should be: {list}.</source>
        <translation>Ein PCI-Link ist schmaler oder langsamer, als er sein sollte: {list}.</translation>
    </message>
    <message>
        <source>Compare LnkSta with LnkCap in lspci -vv, then reseat the card or check its slot in the BIOS.</source>
        <translation>Vergleichen Sie LnkSta mit LnkCap in lspci -vv; stecken Sie dann die Karte neu oder prüfen Sie ihren Slot im BIOS.</translation>
    </message>
    <message>
        <source>A PCI link is slow, but no route between GPUs or from a GPU to its NIC uses it: {list}.</source>
        <translation>Ein PCI-Link ist langsam, aber keine Route zwischen GPUs oder von einer GPU zu ihrer NIC nutzt ihn: {list}.</translation>
    </message>
    <message>
        <source>{ports} can carry {rate} GB/s in a slot with {link}</source>
        <translation>{ports} mit möglichen {rate} GB/s in einem Slot mit {link}</translation>
    </message>
    <message>
        <source>The ports of a NIC are faster than its PCI link: {list}.</source>
        <translation>Die Ports einer NIC sind schneller als ihr PCI-Link: {list}.</translation>
    </message>
    <message>
        <source>Move the card to a wider or newer slot, or expect no more than the slot gives.</source>
        <translation>Stecken Sie die Karte in einen breiteren oder neueren Slot, oder erwarten Sie nicht mehr, als der Slot hergibt.</translation>
    </message>
    <message>
        <source>The speed of the PCI link of {devices} is not known. NCCL takes 12 GB/s for such a link, whatever it can do.</source>
        <translation>Die Geschwindigkeit des PCI-Links von {devices} ist unbekannt. NCCL nimmt für einen solchen Link 12 GB/s an, egal was er leistet.</translation>
    </message>
    <message>
        <source>In a virtual machine, give NCCL the real speeds in an NCCL_TOPO_FILE.</source>
        <translation>Geben Sie NCCL in einer virtuellen Maschine die echten Geschwindigkeiten über NCCL_TOPO_FILE.</translation>
    </message>
    <message>
        <source>lstopo saw the PCI link of some GPUs at the low speed to which an idle GPU drops. They are taken to run at full speed under load.</source>
        <translation>lstopo sah den PCI-Link einiger GPUs mit der niedrigen Geschwindigkeit, auf die eine GPU im Leerlauf fällt. Unter Last wird die volle Geschwindigkeit angenommen.</translation>
    </message>
    <message>
        <source>The script of &quot;clustertune collect&quot; records the speed that a link can reach.</source>
        <translation>Das Skript von „clustertune collect“ erfasst die Geschwindigkeit, die ein Link erreichen kann.</translation>
    </message>
    <message>
        <source>The file lacks the speed of some PCI links, so each is taken to run as fast as its device can.</source>
        <translation>In der Datei fehlt die Geschwindigkeit einiger PCI-Links, daher wird jeweils die höchste des Geräts angenommen.</translation>
    </message>
    <message>
        <source>The file lists CPUs but not cores. From their numbers, CPU c and CPU c + {distance} are taken to be one core.</source>
        <translation>Die Datei nennt CPUs, aber keine Kerne. Anhand der Nummern wird angenommen, dass CPU c und CPU c + {distance} einen Kern bilden.</translation>
    </message>
    <message>
        <source>The file does not group its CPUs into cores, so each CPU is taken to be a core.</source>
        <translation>Die Datei gruppiert ihre CPUs nicht zu Kernen, daher gilt jede CPU als ein Kern.</translation>
    </message>
    <message>
        <source>The XML of lstopo has the real cores.</source>
        <translation>Das XML von lstopo enthält die echten Kerne.</translation>
    </message>
    <message>
        <source>The file lists only some of the node&apos;s CPUs, those of NUMA nodes {list}, so the others get no rank. NCCL and nvidia-smi leave out NUMA nodes without a device.</source>
        <translation>Die Datei nennt nur einen Teil der CPUs des Knotens, die der NUMA-Knoten {list}; die übrigen erhalten daher keinen Rank. NCCL und nvidia-smi lassen NUMA-Knoten ohne Gerät weg.</translation>
    </message>
    <message>
        <source>The file does not label the NUMA nodes that have no CPUs of their own. On a Xeon Max they are taken for HBM.</source>
        <translation>Die Datei kennzeichnet die NUMA-Knoten ohne eigene CPUs nicht. Auf einem Xeon Max gelten sie als HBM.</translation>
    </message>
    <message>
        <source>The node has {size} of memory, as given. It is taken to be spread evenly over the NUMA nodes.</source>
        <translation>Der Knoten hat wie angegeben {size} Speicher. Angenommen wird eine gleichmäßige Verteilung auf die NUMA-Knoten.</translation>
    </message>
    <message>
        <source>{link} as on that model&apos;s usual board</source>
        <translation>{link} wie auf dem üblichen Board dieses Modells</translation>
    </message>
    <message>
        <source>{link} x{count} between every two GPUs</source>
        <translation>{link} x{count} zwischen je zwei GPUs</translation>
    </message>
    <message>
        <source>{link} x{count} from each GPU to an NVSwitch</source>
        <translation>{link} x{count} von jeder GPU zu einem NVSwitch</translation>
    </message>
    <message>
        <source>{link} from each GPU to its CPU and to the other GPUs of that CPU</source>
        <translation>{link} von jeder GPU zu ihrer CPU und zu den anderen GPUs dieser CPU</translation>
    </message>
    <message>
        <source>that there are none</source>
        <translation>keine Links</translation>
    </message>
    <message>
        <source>{why} For {count} x {model} we assume {links}.</source>
        <translation>{why} Für {count} x {model} nehmen wir an: {links}.</translation>
    </message>
    <message>
        <source>The topology dump of NCCL or RCCL (NCCL_TOPO_DUMP_FILE) has the real links.</source>
        <translation>Der Topologie-Dump von NCCL oder RCCL (NCCL_TOPO_DUMP_FILE) enthält die echten Links.</translation>
    </message>
    <message>
        <source>The file links every two GPUs alike, which this hardware does not do.</source>
        <translation>Die Datei verbindet alle GPU-Paare gleich, was diese Hardware nicht tut.</translation>
    </message>
    <message>
        <source>The file lists no GPU links.</source>
        <translation>Die Datei nennt keine GPU-Links.</translation>
    </message>
    <message>
        <source>The GPUs are {model}, as given.</source>
        <translation>Die GPUs sind wie angegeben {model}.</translation>
    </message>
    <message>
        <source>Each GPU has {size} of memory, as given.</source>
        <translation>Jede GPU hat wie angegeben {size} Speicher.</translation>
    </message>
    <message>
        <source>The file gives no GPU memory, so each {model} is taken to have its usual {size}.</source>
        <translation>Die Datei nennt keinen GPU-Speicher, daher werden für jede {model} die üblichen {size} angenommen.</translation>
    </message>
    <message>
        <source>Give --gpu-memory if it is another size.</source>
        <translation>Geben Sie --gpu-memory an, falls die Größe abweicht.</translation>
    </message>
    <message>
        <source>Each {model} is taken to reach its CPU by a C2C link of {rate} GB/s.</source>
        <translation>Es wird angenommen, dass jede {model} ihre CPU über einen C2C-Link mit {rate} GB/s erreicht.</translation>
    </message>
    <message>
        <source>The node has GPUs of several makers. Only those of one, {maker}, get ranks.</source>
        <translation>Der Knoten hat GPUs mehrerer Hersteller. Nur die von {maker} erhalten Ranks.</translation>
    </message>
    <message>
        <source>The file does not name a known GPU. It is taken to be of the generation of the {model} ({architecture}).</source>
        <translation>Die Datei nennt keine bekannte GPU. Angenommen wird die Generation der {model} ({architecture}).</translation>
    </message>
    <message>
        <source>It is taken to have no GPU links.</source>
        <translation>Es wird angenommen, dass sie keine GPU-Links hat.</translation>
    </message>
    <message>
        <source>The file gives neither the model nor the speed of some ports, so they are taken to run at {speed}, which is usual for such a node.</source>
        <translation>Die Datei nennt für einige Ports weder Modell noch Geschwindigkeit, daher wird {speed} angenommen, wie für einen solchen Knoten üblich.</translation>
    </message>
    <message>
        <source>Give --nic-speed if ibstat or ethtool shows another.</source>
        <translation>Geben Sie --nic-speed an, falls ibstat oder ethtool etwas anderes zeigt.</translation>
    </message>
    <message>
        <source>Each port that the job uses runs at {speed}, as given.</source>
        <translation>Jeder Port, den der Job nutzt, läuft wie angegeben mit {speed}.</translation>
    </message>
    <message>
        <source>The file gives no port speed, so each {model} is taken to run at its highest, {speed}.</source>
        <translation>Die Datei nennt keine Portgeschwindigkeit, daher wird für jede {model} die höchste angenommen, {speed}.</translation>
    </message>
    <message>
        <source>The file does not say whether GPUDirect RDMA works, so it is taken to work wherever the hardware allows it.</source>
        <translation>Die Datei sagt nicht, ob GPUDirect RDMA funktioniert; daher wird es überall angenommen, wo die Hardware es erlaubt.</translation>
    </message>
    <message>
        <source>The topology dump of NCCL or RCCL (NCCL_TOPO_DUMP_FILE) shows it as gdr.</source>
        <translation>Der Topologie-Dump von NCCL oder RCCL (NCCL_TOPO_DUMP_FILE) zeigt es als gdr.</translation>
    </message>
    <message>
        <source>Ports that the file shows as down are taken to be up, as given.</source>
        <translation>Ports, die laut Datei inaktiv sind, gelten wie angegeben als aktiv.</translation>
    </message>
    <message>
        <source>The node has more hardware threads than the limit of {limit}.</source>
        <translation>Der Knoten überschreitet die Grenze von {limit} Hardware-Threads.</translation>
    </message>
    <message>
        <source>The value of &quot;{key}&quot; must list CPUs, such as &quot;0-7,64-71&quot;.</source>
        <translation>Der Wert von „{key}“ muss CPUs aufzählen, etwa &quot;0-7,64-71&quot;.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of {limit}.</source>
        <translation>Die Länge der Liste überschreitet die Grenze von {limit}.</translation>
    </message>
    <message>
        <source>The {cores} cores of a package do not divide into caches of {size}.</source>
        <translation>Die {cores} Kerne eines Sockels lassen sich nicht auf Caches mit je {size} Kernen aufteilen.</translation>
    </message>
    <message>
        <source>A package needs CPUs, and none that another package has.</source>
        <translation>Ein Sockel braucht CPUs, und zwar keine, die ein anderer Sockel hat.</translation>
    </message>
    <message>
        <source>The node needs at least one NUMA node.</source>
        <translation>Der Knoten braucht mindestens einen NUMA-Knoten.</translation>
    </message>
    <message>
        <source>The lists of &quot;threads&quot; must be equally long, and name no CPU twice.</source>
        <translation>Die Listen in „threads“ müssen gleich lang sein und dürfen keine CPU doppelt nennen.</translation>
    </message>
    <message>
        <source>CPUs {list} are in no core.</source>
        <translation>Die CPUs {list} gehören zu keinem Kern.</translation>
    </message>
    <message>
        <source>Two NUMA nodes are called {name}.</source>
        <translation>Zwei NUMA-Knoten heißen {name}.</translation>
    </message>
    <message>
        <source>Say what shares each cache, with either &quot;cores&quot; or &quot;cpus&quot;.</source>
        <translation>Geben Sie entweder mit „cores“ oder mit „cpus“ an, was sich jeden Cache teilt.</translation>
    </message>
    <message>
        <source>A cache needs CPUs, and none that another of its row has.</source>
        <translation>Ein Cache braucht CPUs, und zwar keine, die ein anderer seiner Zeile hat.</translation>
    </message>
    <message>
        <source>This is a project, not a node; give it to &quot;clustertune tune&quot; or open it in the window.</source>
        <translation>Dies ist ein Projekt, kein Knoten; übergeben Sie es an „clustertune tune“ oder öffnen Sie es im Fenster.</translation>
    </message>
    <message>
        <source>This TOML is not a node description: it has neither &quot;format&quot; nor [cpu].</source>
        <translation>Dieses TOML ist keine Knotenbeschreibung: Es enthält weder „format“ noch [cpu].</translation>
    </message>
    <message>
        <source>The node has no NUMA node {name} that a device could hang on.</source>
        <translation>Der Knoten hat keinen NUMA-Knoten {name}, an dem ein Gerät hängen könnte.</translation>
    </message>
    <message>
        <source>No switch named &quot;{name}&quot; is listed before this.</source>
        <translation>Vor dieser Stelle ist kein Switch namens „{name}“ aufgeführt.</translation>
    </message>
    <message>
        <source>Say where this device hangs, with either &quot;numa&quot; or &quot;switch&quot;.</source>
        <translation>Geben Sie entweder mit „numa“ oder mit „switch“ an, wo dieses Gerät hängt.</translation>
    </message>
    <message>
        <source>The value of &quot;cpus&quot; must list CPUs of the device&apos;s NUMA node, which has {list}.</source>
        <translation>Der Wert von „cpus“ muss CPUs aus dem NUMA-Knoten des Geräts aufzählen; dieser hat {list}.</translation>
    </message>
    <message>
        <source>Two switches have the name &quot;{name}&quot;.</source>
        <translation>Zwei Switches haben den Namen „{name}“.</translation>
    </message>
    <message>
        <source>Two GPUs have the number {number}.</source>
        <translation>Zwei GPUs haben die Nummer {number}.</translation>
    </message>
    <message>
        <source>Each pair must be two different GPUs of the list, counted from 0, and a number of links.</source>
        <translation>Jedes Paar muss aus zwei verschiedenen GPUs der Liste, ab 0 gezählt, und einer Anzahl von Links bestehen.</translation>
    </message>
    <message>
        <source>Each row must be a GPU of the list, counted from 0, and a number of links.</source>
        <translation>Jede Zeile muss aus einer GPU der Liste, ab 0 gezählt, und einer Anzahl von Links bestehen.</translation>
    </message>
    <message>
        <source>Two NICs have the name &quot;{name}&quot;.</source>
        <translation>Zwei NICs haben den Namen „{name}“.</translation>
    </message>
    <message>
        <source>Two ports have the number {number}.</source>
        <translation>Zwei Ports haben die Nummer {number}.</translation>
    </message>
    <message>
        <source>With &quot;ports&quot;, the key &quot;{key}&quot; belongs to each port.</source>
        <translation>Mit „ports“ gehört der Schlüssel „{key}“ zu jedem einzelnen Port.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>NUMA node without a number</source>
        <translation>NUMA-Knoten ohne Nummer</translation>
    </message>
    <message>
        <source>NUMA {number} (HBM)</source>
        <translation>NUMA {number} (HBM)</translation>
    </message>
    <message>
        <source>NUMA {number} (GPU)</source>
        <translation>NUMA {number} (GPU)</translation>
    </message>
    <message>
        <source>NUMA {number} (CXL)</source>
        <translation>NUMA {number} (CXL)</translation>
    </message>
    <message>
        <source>NUMA {number}</source>
        <translation>NUMA {number}</translation>
    </message>
    <message>
        <source>Switch {number}</source>
        <translation>Switch {number}</translation>
    </message>
    <message>
        <source>CXL memory</source>
        <translation>CXL-Speicher</translation>
    </message>
    <message>
        <source>PCI device</source>
        <translation>PCI-Gerät</translation>
    </message>
    <message>
        <source>PCI link</source>
        <translation>PCI-Link</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-Adresse</translation>
    </message>
    <message>
        <source>PCI id</source>
        <translation>PCI-ID</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>Nearest CPUs</source>
        <translation>Nächste CPUs</translation>
    </message>
    <message>
        <source>x{count}, assumed</source>
        <translation>x{count}, angenommen</translation>
    </message>
    <message>
        <source>{link} to {end}</source>
        <translation>{link} zu {end}</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>GPUDirect</source>
        <translation>GPUDirect</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>Tiles or partitions</source>
        <translation>Tiles oder Partitionen</translation>
    </message>
    <message>
        <source>Device names</source>
        <translation>Gerätenamen</translation>
    </message>
    <message>
        <source>C2C to CPU</source>
        <translation>C2C zur CPU</translation>
    </message>
    <message>
        <source>Port {name}</source>
        <translation>Port {name}</translation>
    </message>
    <message>
        <source>speed unknown</source>
        <translation>Geschwindigkeit unbekannt</translation>
    </message>
    <message>
        <source>GPUDirect {state}</source>
        <translation>GPUDirect {state}</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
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
        <translation>Anderer Speicher</translation>
    </message>
    <message>
        <source>{link} through NVSwitch</source>
        <translation>{link} über NVSwitch</translation>
    </message>
    <message>
        <source>{link}, direct</source>
        <translation>{link}, direkt</translation>
    </message>
    <message>
        <source>Package {number}</source>
        <translation>Sockel {number}</translation>
    </message>
    <message>
        <source>L{level} cache</source>
        <translation>L{level}-Cache</translation>
    </message>
    <message>
        <source>Core with CPU {cpu}</source>
        <translation>Kern mit CPU {cpu}</translation>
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
        <translation>{list} und {count} weitere</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Speed class, 0 is slowest</source>
        <translation>Leistungsklasse, 0 = niedrigste</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>NUMA nodes</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Hardware threads</source>
        <translation>Hardware-Threads</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>Reservierte CPUs</translation>
    </message>
    <message>
        <source>unknown model</source>
        <translation>unbekanntes Modell</translation>
    </message>
    <message>
        <source>GPU links</source>
        <translation>GPU-Links</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>Version of {part}</source>
        <translation>Version von {part}</translation>
    </message>
    <message>
        <source>rate unknown</source>
        <translation>Rate unbekannt</translation>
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
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>Processor family and model</source>
        <translation>Prozessorfamilie und -modell</translation>
    </message>
    <message>
        <source>CXL devices</source>
        <translation>CXL-Geräte</translation>
    </message>
    <message>
        <source>Memory of {device}</source>
        <translation>Speicher von {device}</translation>
    </message>
    <message>
        <source>CPUs of {device}</source>
        <translation>CPUs von {device}</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlend</translation>
    </message>
    <message>
        <source>PCI address of {device}</source>
        <translation>PCI-Adresse von {device}</translation>
    </message>
    <message>
        <source>PCI link of {device}</source>
        <translation>PCI-Link von {device}</translation>
    </message>
    <message>
        <source>NUMA node of {device}</source>
        <translation>NUMA-Knoten von {device}</translation>
    </message>
    <message>
        <source>Nearest CPUs of {device}</source>
        <translation>Nächste CPUs von {device}</translation>
    </message>
    <message>
        <source>Model of {device}</source>
        <translation>Modell von {device}</translation>
    </message>
    <message>
        <source>GPUDirect of {device}</source>
        <translation>GPUDirect von {device}</translation>
    </message>
    <message>
        <source>Compute units of {device}</source>
        <translation>Recheneinheiten von {device}</translation>
    </message>
    <message>
        <source>Tiles or partitions of {device}</source>
        <translation>Tiles oder Partitionen von {device}</translation>
    </message>
    <message>
        <source>Number of {device}</source>
        <translation>Nummer von {device}</translation>
    </message>
    <message>
        <source>Links from {device} to {other}</source>
        <translation>Links von {device} zu {other}</translation>
    </message>
    <message>
        <source>up</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>Network of {device}</source>
        <translation>Netzwerk von {device}</translation>
    </message>
    <message>
        <source>Ports of {device}</source>
        <translation>Ports von {device}</translation>
    </message>
    <message>
        <source>Name of {device}</source>
        <translation>Name von {device}</translation>
    </message>
    <message>
        <source>State of {device}</source>
        <translation>Zustand von {device}</translation>
    </message>
    <message>
        <source>Speed of {device}</source>
        <translation>Geschwindigkeit von {device}</translation>
    </message>
    <message>
        <source>a PCI switch</source>
        <translation>PCI-Switch</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>What joins {device} and {other}</source>
        <translation>Verbindung zwischen {device} und {other}</translation>
    </message>
    <message>
        <source>{what}: {second} instead of {first}</source>
        <translation>{what}: {second} statt {first}</translation>
    </message>
    <message>
        <source>{odd} differs from the {count} nodes like {usual}. {why}.</source>
        <translation>{odd} weicht von den {count} Knoten wie {usual} ab. {why}.</translation>
    </message>
    <message>
        <source>{odd} differs from {usual}. {why}.</source>
        <translation>{odd} weicht von {usual} ab. {why}.</translation>
    </message>
    <message>
        <source>A job is laid out for one kind of node, and its collectives run at the pace of the slowest. Repair these nodes, or exclude them.</source>
        <translation>Ein Job ist für einen Knotentyp ausgelegt, und seine Kollektive laufen im Tempo des langsamsten Knotens. Reparieren Sie diese Knoten oder schließen Sie sie aus.</translation>
    </message>
    <message>
        <source>Give at least two nodes, or a folder that holds them.</source>
        <translation>Geben Sie mindestens zwei Knoten an oder einen Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Differs from the first group in</source>
        <translation>Unterschied zur ersten Gruppe</translation>
    </message>
    <message>
        <source>The first object of an hwloc topology must be a Machine.</source>
        <translation>Das erste Objekt einer hwloc-Topologie muss vom Typ Machine sein.</translation>
    </message>
    <message>
        <source>This object is outside the Machine.</source>
        <translation>Dieses Objekt liegt außerhalb von Machine.</translation>
    </message>
    <message>
        <source>2.0 or 3.0</source>
        <translation>2.0 oder 3.0</translation>
    </message>
    <message>
        <source>{object} has no {attribute}.</source>
        <translation>{object} hat kein Attribut {attribute}.</translation>
    </message>
    <message>
        <source>hexadecimal words of 32 bits between commas</source>
        <translation>durch Kommas getrennte hexadezimale 32-Bit-Wörter</translation>
    </message>
    <message>
        <source>The {set} of {object} is not within its {complete}.</source>
        <translation>Das {set} von {object} liegt nicht in seinem {complete}.</translation>
    </message>
    <message>
        <source>one of hwloc&apos;s object types</source>
        <translation>einer der Objekttypen von hwloc</translation>
    </message>
    <message>
        <source>{object} cannot be inside the object that holds it.</source>
        <translation>{object} darf nicht in dem Objekt liegen, das es enthält.</translation>
    </message>
    <message>
        <source>The cpuset of {object} holds CPUs {listed}, but the PUs inside it are {found}.</source>
        <translation>Das cpuset von {object} enthält die CPUs {listed}, die PUs darin sind aber {found}.</translation>
    </message>
    <message>
        <source>{object} has no PU.</source>
        <translation>{object} hat keine PU.</translation>
    </message>
    <message>
        <source>{object} is listed twice.</source>
        <translation>{object} ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The set of {object} does not match its os_index.</source>
        <translation>Das Set von {object} passt nicht zu seinem os_index.</translation>
    </message>
    <message>
        <source>With {object} the node is over the limit of {limit} such objects.</source>
        <translation>Mit {object} überschreitet der Knoten die Grenze von {limit} solchen Objekten.</translation>
    </message>
    <message>
        <source>The depth and cache_type of {object} do not match its type.</source>
        <translation>depth und cache_type von {object} passen nicht zu seinem Typ.</translation>
    </message>
    <message>
        <source>{object} is an I/O object, which cannot have a cpuset or a nodeset.</source>
        <translation>{object} ist ein E/A-Objekt und kann weder cpuset noch nodeset haben.</translation>
    </message>
    <message>
        <source>0-1 or 1-1</source>
        <translation>0-1 oder 1-1</translation>
    </message>
    <message>
        <source>a range of buses such as 0000:[10-12]</source>
        <translation>ein Busbereich wie 0000:[10-12]</translation>
    </message>
    <message>
        <source>an address such as 0000:11:00.0</source>
        <translation>eine Adresse wie 0000:11:00.0</translation>
    </message>
    <message>
        <source>a class and ids such as 0302 [10de:20b0] [10de:134f] a1</source>
        <translation>eine Klasse und IDs wie 0302 [10de:20b0] [10de:134f] a1</translation>
    </message>
    <message>
        <source>The nodeset of {object} is not that of the NUMA nodes inside it.</source>
        <translation>Das nodeset von {object} ist nicht das der NUMA-Knoten darin.</translation>
    </message>
    <message>
        <source>{object} has no CPU that may be used.</source>
        <translation>{object} hat keine CPU, die genutzt werden darf.</translation>
    </message>
    <message>
        <source>{object} has no NUMA node that may be used.</source>
        <translation>{object} hat keinen NUMA-Knoten, der genutzt werden darf.</translation>
    </message>
    <message>
        <source>CPUs of this machine</source>
        <translation>CPUs dieser Maschine</translation>
    </message>
    <message>
        <source>The link matrix does not have as many rows and values as its nbobjs says.</source>
        <translation>Die Link-Matrix hat nicht so viele Zeilen und Werte, wie ihr nbobjs angibt.</translation>
    </message>
    <message>
        <source>The link matrix holds &quot;{value}&quot;, which is not a bandwidth in MB/s.</source>
        <translation>Die Link-Matrix enthält „{value}“, was keine Bandbreite in MB/s ist.</translation>
    </message>
    <message>
        <source>The link matrix names the object {object}, which the file lacks or the matrix names twice.</source>
        <translation>Die Link-Matrix nennt das Objekt {object}, das in der Datei fehlt oder in der Matrix doppelt vorkommt.</translation>
    </message>
    <message>
        <source>The file lacks ROCm&apos;s GPU numbers, so they are taken to follow the PCI addresses, which they need not.</source>
        <translation>In der Datei fehlen die GPU-Nummern von ROCm. Angenommen wird die Reihenfolge der PCI-Adressen, was nicht stimmen muss.</translation>
    </message>
    <message>
        <source>Compare with rocm-smi --showbus, or use an lstopo that was built with ROCm.</source>
        <translation>Vergleichen Sie mit rocm-smi --showbus oder nutzen Sie ein lstopo, das mit ROCm gebaut wurde.</translation>
    </message>
    <message>
        <source>hwloc could not examine this machine.</source>
        <translation>hwloc konnte diese Maschine nicht untersuchen.</translation>
    </message>
    <message>
        <source>hwloc cannot make a machine of the objects in this file.</source>
        <translation>hwloc kann aus den Objekten dieser Datei keine Maschine bilden.</translation>
    </message>
    <message>
        <source>hwloc XML needs the node&apos;s CPUs, and the file lists none; add them with --with.</source>
        <translation>hwloc-XML braucht die CPUs des Knotens, die Datei nennt aber keine; fügen Sie sie mit --with hinzu.</translation>
    </message>
    <message>
        <source>NVn, XGMIn, XLn: n GPU links. PIX: one PCI switch. PXB: several. PHB: through the CPU. NODE: between its host bridges. SYS: between NUMA nodes.</source>
        <translation>NVn, XGMIn, XLn: n GPU-Links. PIX: ein PCI-Switch. PXB: mehrere. PHB: über die CPU. NODE: zwischen ihren Host-Bridges. SYS: zwischen NUMA-Knoten.</translation>
    </message>
    <message>
        <source>{what}: {base} has {ours}, but {other} has {theirs}. That of {used} is used.</source>
        <translation>{what}: laut {base} {ours}, laut {other} aber {theirs}. Es gilt die Angabe von {used}.</translation>
    </message>
    <message>
        <source>Check that both were made on the same node, with all of its devices.</source>
        <translation>Prüfen Sie, ob beide auf demselben Knoten mit all seinen Geräten erstellt wurden.</translation>
    </message>
    <message>
        <source>The processor&apos;s maker</source>
        <translation>Der Hersteller des Prozessors</translation>
    </message>
    <message>
        <source>The CPUs of {device}</source>
        <translation>Die CPUs von {device}</translation>
    </message>
    <message>
        <source>The NUMA node of {device}</source>
        <translation>Der NUMA-Knoten von {device}</translation>
    </message>
    <message>
        <source>The PCI id of {device}</source>
        <translation>Die PCI-ID von {device}</translation>
    </message>
    <message>
        <source>The PCI link of {device}</source>
        <translation>Der PCI-Link von {device}</translation>
    </message>
    <message>
        <source>The number of links between {device} and {other}</source>
        <translation>Die Zahl der Links zwischen {device} und {other}</translation>
    </message>
    <message>
        <source>The name of {device}</source>
        <translation>Der Name von {device}</translation>
    </message>
    <message>
        <source>The speed of {device}</source>
        <translation>Die Geschwindigkeit von {device}</translation>
    </message>
    <message>
        <source>The state of {device}</source>
        <translation>Der Zustand von {device}</translation>
    </message>
    <message>
        <source>The number of GPUs</source>
        <translation>Die Zahl der GPUs</translation>
    </message>
    <message>
        <source>The GPUs</source>
        <translation>Die GPUs</translation>
    </message>
    <message>
        <source>none at that address</source>
        <translation>keine an dieser Adresse</translation>
    </message>
    <message>
        <source>The NICs</source>
        <translation>Die NICs</translation>
    </message>
    <message>
        <source>no such card</source>
        <translation>keine solche Karte</translation>
    </message>
    <message>
        <source>CPUs {list} cannot be reserved, because the node has only {cpus}.</source>
        <translation>Die CPUs {list} lassen sich nicht reservieren, da der Knoten nur {cpus} hat.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is neither a file nor a built-in node; those are live, {known}.</source>
        <translation>„{name}“ ist weder eine Datei noch ein mitgelieferter Knoten; diese sind live, {known}.</translation>
    </message>
    <message>
        <source>This is not the node as it is, but a what-if: {edits}.</source>
        <translation>Dies ist nicht der Knoten, wie er ist, sondern ein Was-wäre-wenn: {edits}.</translation>
    </message>
    <message>
        <source>The node has no &quot;{name}&quot;; its parts are {known}.</source>
        <translation>Der Knoten hat kein „{name}“; seine Komponenten sind {known}.</translation>
    </message>
    <message>
        <source>PCI {rate} GB/s</source>
        <translation>PCI {rate} GB/s</translation>
    </message>
    <message>
        <source>CPUs {list}</source>
        <translation>CPUs {list}</translation>
    </message>
    <message>
        <source>The report lacks its last line; it was probably cut off.</source>
        <translation>Dem Bericht fehlt die letzte Zeile; vermutlich wurde er abgeschnitten.</translation>
    </message>
    <message>
        <source>A second report starts here; keep one host in each file.</source>
        <translation>Hier beginnt ein zweiter Bericht; speichern Sie nur einen Host pro Datei.</translation>
    </message>
    <message>
        <source>This line should have {count} columns.</source>
        <translation>Diese Zeile sollte {count} Spalten haben.</translation>
    </message>
    <message>
        <source>The report has no topology, because the host had neither lstopo nor nvidia-smi.</source>
        <translation>Der Bericht enthält keine Topologie, da der Host weder lstopo noch nvidia-smi hatte.</translation>
    </message>
    <message>
        <source>The state of a port must be one of {known}.</source>
        <translation>Der Zustand eines Ports muss einer von diesen sein: {known}.</translation>
    </message>
    <message>
        <source>This &lt;system&gt; has no &lt;cpu&gt;, so it is not NCCL&apos;s topology XML.</source>
        <translation>Dieses &lt;system&gt; hat kein &lt;cpu&gt; und ist daher kein Topologie-XML von NCCL.</translation>
    </message>
    <message>
        <source>A second host starts here; keep the &lt;cpu&gt; elements of one host_hash only.</source>
        <translation>Hier beginnt ein zweiter Host; behalten Sie nur die &lt;cpu&gt;-Elemente eines host_hash.</translation>
    </message>
    <message>
        <source>The node has more NUMA nodes than the limit of {limit}.</source>
        <translation>Der Knoten überschreitet die Grenze von {limit} NUMA-Knoten.</translation>
    </message>
    <message>
        <source>The node has more GPUs than the limit of {limit}.</source>
        <translation>Der Knoten überschreitet die Grenze von {limit} GPUs.</translation>
    </message>
    <message>
        <source>the number of links</source>
        <translation>die Zahl der Links</translation>
    </message>
    <message>
        <source>A GPU has more links than the limit of {limit}.</source>
        <translation>Eine GPU überschreitet die Grenze von {limit} Links.</translation>
    </message>
    <message>
        <source>The file gives no speed for {ports}. As NCCL does, we assume {speed}.</source>
        <translation>Die Datei nennt für {ports} keine Geschwindigkeit. Wie NCCL nehmen wir {speed} an.</translation>
    </message>
    <message>
        <source>Give --nic-speed if it is another.</source>
        <translation>Geben Sie --nic-speed an, falls sie abweicht.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a node topology: it is not hwloc XML, NCCL&apos;s topology XML, the output of &quot;nvidia-smi topo -m&quot; or a node description.</source>
        <translation>Dies ist keine Knotentopologie: weder hwloc-XML noch Topologie-XML von NCCL, die Ausgabe von „nvidia-smi topo -m“ oder eine Knotenbeschreibung.</translation>
    </message>
    <message>
        <source>This is NCCL&apos;s graph dump, not a topology; the topology is the file that NCCL_TOPO_DUMP_FILE names.</source>
        <translation>Dies ist der Graph-Dump von NCCL, keine Topologie; die Topologie ist die Datei, die NCCL_TOPO_DUMP_FILE nennt.</translation>
    </message>
    <message>
        <source>This XML is not a node topology: its root is &lt;{root}&gt;, where hwloc has &lt;topology&gt; and NCCL &lt;system&gt;.</source>
        <translation>Dieses XML ist keine Knotentopologie: Seine Wurzel ist &lt;{root}&gt;, bei hwloc wäre sie &lt;topology&gt; und bei NCCL &lt;system&gt;.</translation>
    </message>
    <message>
        <source>The node has {count} {parts}, which is over the limit of {limit}.</source>
        <translation>Der Knoten hat {count} {parts} und überschreitet damit die Grenze von {limit}.</translation>
    </message>
    <message>
        <source>hardware threads</source>
        <translation>Hardware-Threads</translation>
    </message>
    <message>
        <source>network ports</source>
        <translation>Netzwerkports</translation>
    </message>
    <message>
        <source>The file mixes the output of several tasks; run lstopo with one task.</source>
        <translation>Die Datei vermischt die Ausgabe mehrerer Tasks; führen Sie lstopo mit nur einem Task aus.</translation>
    </message>
    <message>
        <source>The file has more elements than the limit of {limit}.</source>
        <translation>Die Datei überschreitet die Grenze von {limit} Elementen.</translation>
    </message>
    <message>
        <source>The file ends before its XML does; it was probably cut off.</source>
        <translation>Die Datei endet mitten im XML; vermutlich wurde sie abgeschnitten.</translation>
    </message>
    <message>
        <source>The XML is damaged ({reason}).</source>
        <translation>Das XML ist beschädigt ({reason}).</translation>
    </message>
    <message>
        <source>A second topology starts here, but a file may hold only one.</source>
        <translation>Hier beginnt eine zweite Topologie, eine Datei darf aber nur eine enthalten.</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of {limit} levels.</source>
        <translation>Die Verschachtelung des XML überschreitet die Grenze von {limit} Ebenen.</translation>
    </message>
    <message>
        <source>The attribute {name} is given twice.</source>
        <translation>Das Attribut {name} ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The {attribute} of this &lt;{element}&gt; is &quot;{value}&quot;, but must be {expected}.</source>
        <translation>Das Attribut {attribute} dieses &lt;{element}&gt; ist „{value}“; erwartet: {expected}.</translation>
    </message>
    <message>
        <source>This &lt;{element}&gt; has no {attribute}, which must be {expected}.</source>
        <translation>Diesem &lt;{element}&gt; fehlt das Attribut {attribute}; erwartet: {expected}.</translation>
    </message>
    <message>
        <source>a hexadecimal number</source>
        <translation>eine Hexadezimalzahl</translation>
    </message>
    <message>
        <source>a number from 0 to {highest}</source>
        <translation>eine Zahl von 0 bis {highest}</translation>
    </message>
    <message>
        <source>no PCI device</source>
        <translation>kein PCI-Gerät</translation>
    </message>
    <message>
        <source>between NUMA nodes</source>
        <translation>zwischen NUMA-Knoten</translation>
    </message>
    <message>
        <source>{from} to {to}</source>
        <translation>{from} nach {to}</translation>
    </message>
    <message>
        <source>Name two different GPUs, NICs, switches or NUMA nodes, as in gpu0,mlx5_2.</source>
        <translation>Nennen Sie zwei verschiedene GPUs, NICs, Switches oder NUMA-Knoten, wie in gpu0,mlx5_2.</translation>
    </message>
    <message>
        <source>Narrowest link</source>
        <translation>Engster Link</translation>
    </message>
    <message>
        <source>Narrowest known link</source>
        <translation>Engster bekannter Link</translation>
    </message>
    <message>
        <source>nvidia-smi ran with only some of the CPUs, as it does in a job, so its lists of CPUs are not used.</source>
        <translation>nvidia-smi lief nur mit einem Teil der CPUs, wie in einem Job, daher werden seine CPU-Listen nicht genutzt.</translation>
    </message>
    <message>
        <source>nvidia-smi seems to have cut its lists of CPUs short, so they are not used.</source>
        <translation>nvidia-smi hat seine CPU-Listen offenbar gekürzt, daher werden sie nicht genutzt.</translation>
    </message>
    <message>
        <source>Add the XML of lstopo with --with.</source>
        <translation>Fügen Sie das XML von lstopo mit --with hinzu.</translation>
    </message>
    <message>
        <source>nvidia-smi shows only how far apart devices are. The PCI switches, and any NVSwitch, are the simplest that give its matrix.</source>
        <translation>nvidia-smi zeigt nur, wie weit Geräte voneinander entfernt sind. Die PCI-Switches und ein etwaiger NVSwitch sind die einfachste Anordnung, die seine Matrix ergibt.</translation>
    </message>
    <message>
        <source>nvidia-smi does not say what its NICs are, so they are taken for InfiniBand.</source>
        <translation>nvidia-smi nennt den Typ seiner NICs nicht, daher wird InfiniBand angenommen.</translation>
    </message>
    <message>
        <source>A second matrix starts here; keep the output of one nvidia-smi only.</source>
        <translation>Hier beginnt eine zweite Matrix; behalten Sie nur die Ausgabe eines Aufrufs von nvidia-smi.</translation>
    </message>
    <message>
        <source>The header lists {device}, but its row is missing here.</source>
        <translation>Die Kopfzeile nennt {device}, die zugehörige Zeile fehlt hier aber.</translation>
    </message>
    <message>
        <source>The header lacks {device}, which has a row here.</source>
        <translation>In der Kopfzeile fehlt {device}, obwohl es hier eine Zeile dafür gibt.</translation>
    </message>
    <message>
        <source>The matrix has more devices than the limit of {limit}.</source>
        <translation>Die Matrix überschreitet die Grenze von {limit} Geräten.</translation>
    </message>
    <message>
        <source>The header lists {device} twice.</source>
        <translation>Die Kopfzeile nennt {device} doppelt.</translation>
    </message>
    <message>
        <source>The row of {device} holds &quot;{word}&quot;, which is no kind of connection.</source>
        <translation>Die Zeile von {device} enthält „{word}“, was keine Verbindungsart ist.</translation>
    </message>
    <message>
        <source>The row of {device} has {found} cells, but the header lists {wanted} devices.</source>
        <translation>Die Zeile von {device} hat {found} Zellen, die Kopfzeile nennt aber {wanted} Geräte.</translation>
    </message>
    <message>
        <source>{word} between {device} and {other} contradicts the rest of the matrix.</source>
        <translation>{word} zwischen {device} und {other} widerspricht dem Rest der Matrix.</translation>
    </message>
    <message>
        <source>The row of {device} has more columns than the header.</source>
        <translation>Die Zeile von {device} hat mehr Spalten als die Kopfzeile.</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a list of CPUs or NUMA nodes.</source>
        <translation>„{text}“ ist keine Liste von CPUs oder NUMA-Knoten.</translation>
    </message>
    <message>
        <source>There is no matrix of &quot;nvidia-smi topo -m&quot; here.</source>
        <translation>Hier gibt es keine Matrix von „nvidia-smi topo -m“.</translation>
    </message>
    <message>
        <source>A device can go beside a GPU or NIC, below a switch, or on a NUMA node that has CPUs.</source>
        <translation>Ein Gerät kann neben eine GPU oder NIC, unter einen Switch oder an einen NUMA-Knoten mit CPUs gesetzt werden.</translation>
    </message>
    <message>
        <source>The node has none to copy, so name a model, as in &quot;add gpu numa0 model=h100&quot;.</source>
        <translation>Der Knoten hat keine zum Kopieren; nennen Sie daher ein Modell, wie in „add gpu numa0 model=h100“.</translation>
    </message>
    <message>
        <source>The node already has as many as the limit of {limit}.</source>
        <translation>Der Knoten hat die Grenze von {limit} bereits erreicht.</translation>
    </message>
    <message>
        <source>Only a GPU or a NIC can be removed.</source>
        <translation>Nur eine GPU oder eine NIC lässt sich entfernen.</translation>
    </message>
    <message>
        <source>Write it like &quot;{example}&quot;.</source>
        <translation>Schreiben Sie es wie „{example}“.</translation>
    </message>
    <message>
        <source>The node has no such parts.</source>
        <translation>Der Knoten hat keine solchen Komponenten.</translation>
    </message>
    <message>
        <source>Name the two ends of a GPU link, as in &quot;gpu0 gpu1&quot; or &quot;gpu0 nvswitch&quot;.</source>
        <translation>Nennen Sie die beiden Enden eines GPU-Links, wie in „gpu0 gpu1“ oder „gpu0 nvswitch“.</translation>
    </message>
    <message>
        <source>There is no such link: this GPU is linked to &quot;nvswitch&quot;.</source>
        <translation>Diesen Link gibt es nicht: Diese GPU ist mit „nvswitch“ verbunden.</translation>
    </message>
    <message>
        <source>There is no such link.</source>
        <translation>Diesen Link gibt es nicht.</translation>
    </message>
    <message>
        <source>a number of links</source>
        <translation>eine Anzahl von Links</translation>
    </message>
    <message>
        <source>{device} has no &quot;{key}&quot; to set.</source>
        <translation>Bei {device} lässt sich „{key}“ nicht setzen.</translation>
    </message>
    <message>
        <source>on, off, up or down</source>
        <translation>on, off, up oder down</translation>
    </message>
    <message>
        <source>The link of {device} is not known, so give all of it, as in pcie=4x8.</source>
        <translation>Der Link von {device} ist unbekannt; geben Sie ihn daher vollständig an, wie in pcie=4x8.</translation>
    </message>
    <message>
        <source>a PCIe generation from 1 to 6, a width of 1, 2, 4, 8 or 16, or both as in 4x16</source>
        <translation>eine PCIe-Generation von 1 bis 6, eine Breite von 1, 2, 4, 8 oder 16 oder beides wie in 4x16</translation>
    </message>
    <message>
        <source>A what-if starts with one of {known}, as in &quot;remove gpu3&quot;.</source>
        <translation>Ein Was-wäre-wenn beginnt mit einem der Wörter {known}, wie in „remove gpu3“.</translation>
    </message>
    <message>
        <source>Add a GPU here</source>
        <translation>Hier eine GPU hinzufügen</translation>
    </message>
    <message>
        <source>Add a NIC here</source>
        <translation>Hier eine NIC hinzufügen</translation>
    </message>
    <message>
        <source>PCI width</source>
        <translation>PCI-Breite</translation>
    </message>
    <message>
        <source>PCI speed</source>
        <translation>PCI-Geschwindigkeit</translation>
    </message>
    <message>
        <source>Cut all links to</source>
        <translation>Alle Links trennen zu</translation>
    </message>
    <message>
        <source>Cut one link to</source>
        <translation>Einen Link trennen zu</translation>
    </message>
    <message>
        <source>Turn GPUDirect on</source>
        <translation>GPUDirect einschalten</translation>
    </message>
    <message>
        <source>Turn GPUDirect off</source>
        <translation>GPUDirect ausschalten</translation>
    </message>
    <message>
        <source>Bring it up</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Take it down</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>Portgeschwindigkeit</translation>
    </message>
    <message>
        <source>Reserve cores {list}</source>
        <translation>Kerne {list} reservieren</translation>
    </message>
    <message>
        <source>All NICs</source>
        <translation>Alle NICs</translation>
    </message>
    <message>
        <source>Reserve the first core of each NUMA node</source>
        <translation>Ersten Kern jedes NUMA-Knotens reservieren</translation>
    </message>
    <message>
        <source>Free all reserved cores</source>
        <translation>Alle reservierten Kerne freigeben</translation>
    </message>
    <message>
        <source>Remove {device}</source>
        <translation>{device} entfernen</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a device and its address in the guest, such as gpu0=0001:00:00.0.</source>
        <translation>„{text}“ ist kein Gerät mit seiner Adresse im Gast, wie gpu0=0001:00:00.0.</translation>
    </message>
    <message>
        <source>Only GPUs and NICs have an address in the guest, and &quot;{text}&quot; names neither.</source>
        <translation>Nur GPUs und NICs haben eine Adresse im Gast, und „{text}“ nennt keines von beiden.</translation>
    </message>
    <message>
        <source>The guest&apos;s file has no PCI addresses; use its lstopo XML or NCCL&apos;s dump.</source>
        <translation>Die Datei des Gasts enthält keine PCI-Adressen; nutzen Sie sein lstopo-XML oder den Dump von NCCL.</translation>
    </message>
    <message>
        <source>The host has {host} {kind} and the guest {guest}, so say which is which with --bus-id.</source>
        <translation>Der Host hat {host} {kind}, der Gast {guest}; ordnen Sie sie daher mit --bus-id zu.</translation>
    </message>
    <message>
        <source>Two devices would have the address {address} in the guest.</source>
        <translation>Zwei Geräte hätten im Gast die Adresse {address}.</translation>
    </message>
    <message>
        <source>The guest&apos;s GPUs and NICs are taken to have the same order of addresses as the host&apos;s.</source>
        <translation>Es wird angenommen, dass die Adressen der GPUs und NICs im Gast dieselbe Reihenfolge haben wie im Host.</translation>
    </message>
    <message>
        <source>Compare with the hypervisor&apos;s settings, and correct any with --bus-id.</source>
        <translation>Vergleichen Sie mit den Einstellungen des Hypervisors und korrigieren Sie bei Bedarf mit --bus-id.</translation>
    </message>
    <message>
        <source>The file would have {count} elements, and NCCL reads no more than {limit}.</source>
        <translation>Die Datei hätte {count} Elemente, NCCL liest aber höchstens {limit}.</translation>
    </message>
    <message>
        <source>A node description (.toml) keeps everything.</source>
        <translation>Eine Knotenbeschreibung (.toml) bewahrt alles.</translation>
    </message>
    <message>
        <source>The node has no GPU that NCCL or RCCL runs on, so they have no use for a topology file.</source>
        <translation>Der Knoten hat keine GPU, auf der NCCL oder RCCL läuft; eine Topologiedatei nützt ihnen daher nichts.</translation>
    </message>
    <message>
        <source>The PCI addresses of {devices} are not known, so the file has made-up ones. NCCL finds devices by address, and ignores these.</source>
        <translation>Die PCI-Adressen von {devices} sind unbekannt, daher enthält die Datei erfundene. NCCL findet Geräte über die Adresse und ignoriert diese.</translation>
    </message>
    <message>
        <source>Give the real ones with --vm or --bus-id.</source>
        <translation>Geben Sie die echten mit --vm oder --bus-id an.</translation>
    </message>
    <message>
        <source>NCCL believes this file rather than the machine, and it holds values that were assumed.</source>
        <translation>NCCL glaubt dieser Datei mehr als der Maschine, und sie enthält angenommene Werte.</translation>
    </message>
    <message>
        <source>With --format nccl-tree, NCCL asks the machine for links, speeds and GPUDirect.</source>
        <translation>Mit --format nccl-tree fragt NCCL Links, Geschwindigkeiten und GPUDirect bei der Maschine ab.</translation>
    </message>
    <message>
        <source>NCCL&apos;s XML has no packages, cores, caches, memory sizes or ports that are down.</source>
        <translation>Das XML von NCCL kennt keine Sockel, Kerne, Caches, Speichergrößen oder inaktiven Ports.</translation>
    </message>
    <message>
        <source>hwloc XML has no port speeds, GPUDirect or reserved cores, and needs PCI addresses, so any that are not known are made up.</source>
        <translation>hwloc-XML kennt weder Portgeschwindigkeiten noch GPUDirect oder reservierte Kerne und braucht PCI-Adressen; unbekannte werden daher erfunden.</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>Doppelklicken Sie auf eine Zelle, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Wrote {file}.</source>
        <translation>{file} wurde geschrieben.</translation>
    </message>
    <message>
        <source>Likeliest cause: {fault}.</source>
        <translation>Wahrscheinlichste Ursache: {fault}.</translation>
    </message>
    <message>
        <source>Another project was opened meanwhile, so nothing was saved.</source>
        <translation>Inzwischen wurde ein anderes Projekt geöffnet, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Choose &quot;Save as&quot; to keep both, or to replace it.</source>
        <translation>Die Datei wurde seit dem Öffnen geändert. Wählen Sie „Speichern unter“, um beide zu behalten oder sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Reading node {done} of {all}</source>
        <translation>Knoten {done} von {all} wird gelesen</translation>
    </message>
    <message>
        <source>First group</source>
        <translation>Erste Gruppe</translation>
    </message>
    <message>
        <source>This group</source>
        <translation>Diese Gruppe</translation>
    </message>
    <message>
        <source>Submit collect.sbatch on the cluster, then drop its reports folder here.</source>
        <translation>Reichen Sie collect.sbatch auf dem Cluster ein und ziehen Sie dann den Ordner reports hierher.</translation>
    </message>
    <message>
        <source>{count} of {all} nodes</source>
        <translation>{count} von {all} Knoten</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value and reason</source>
        <translation>Wert und Grund</translation>
    </message>
    <message>
        <source>Each point is one kernel, predicted from one frequency to another. Click a point to name it.</source>
        <translation>Jeder Punkt ist ein Kernel, vorhergesagt von einer Frequenz auf eine andere. Ein Klick auf einen Punkt benennt ihn.</translation>
    </message>
    <message>
        <source>Points are measured runs, and lines are what the fit predicts from one frequency. Click a point to name it.</source>
        <translation>Punkte sind gemessene Läufe, Linien die Vorhersage des Fits von einer Frequenz aus. Ein Klick auf einen Punkt benennt ihn.</translation>
    </message>
    <message>
        <source>Click a cell to open its fit.</source>
        <translation>Klicken Sie auf eine Zelle, um ihren Fit zu öffnen.</translation>
    </message>
    <message>
        <source>Click a node&apos;s row to see its runs. Of many nodes, those with gaps come first.</source>
        <translation>Klicken Sie auf die Zeile eines Knotens, um seine Läufe zu sehen. Bei vielen Knoten stehen die mit Lücken vorn.</translation>
    </message>
    <message>
        <source>The errors are those of all nodes. EAR&apos;s training error flatters, since it is taken on the fit&apos;s own data.</source>
        <translation>Die Fehler gelten für alle Knoten. Der Trainingsfehler von EAR ist geschönt, da er auf den eigenen Daten des Fits beruht.</translation>
    </message>
    <message>
        <source>From one node topology file to a tuned job.</source>
        <translation>Von der Topologiedatei eines Knotens zum optimierten Job.</translation>
    </message>
    <message>
        <source>The page to show first.</source>
        <translation>Die Seite, die zuerst gezeigt wird.</translation>
    </message>
    <message>
        <source>Its tab, counted from 1.</source>
        <translation>Ihr Reiter, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>How many such nodes the job has.</source>
        <translation>Wie viele solche Knoten der Job hat.</translation>
    </message>
    <message>
        <source>A second view of the same node.</source>
        <translation>Eine zweite Sicht auf denselben Knoten.</translation>
    </message>
    <message>
        <source>A what-if; may be repeated.</source>
        <translation>Ein Was-wäre-wenn; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The colours: {names}.</source>
        <translation>Die Farben: {names}.</translation>
    </message>
    <message>
        <source>The language: {names}.</source>
        <translation>Die Sprache: {names}.</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>Die Größe des Fensters, z. B. 1280x720.</translation>
    </message>
    <message>
        <source>Save the finished page and exit. It needs no display.</source>
        <translation>Die fertige Seite speichern und beenden. Braucht kein Display.</translation>
    </message>
    <message>
        <source>A topology file, a project file, a built-in name, or live. Several, or a folder, are compared.</source>
        <translation>Eine Topologiedatei, eine Projektdatei, der Name eines mitgelieferten Knotens oder live. Mehrere oder ein Ordner werden verglichen.</translation>
    </message>
    <message>
        <source>The pages are {names}.</source>
        <translation>Es gibt die Seiten {names}.</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the command line: clustertune --help.</source>
        <translation>Es gibt kein Display. Nutzen Sie --screenshot oder die Kommandozeile: clustertune --help.</translation>
    </message>
    <message>
        <source>The library can load {file} for this job, and its channels fit the links.</source>
        <translation>Die Bibliothek kann {file} für diesen Job laden, und die Kanäle passen zu den Links.</translation>
    </message>
    <message>
        <source>GPUs: {gpus}, NICs: {nics}, cores: {cores}</source>
        <translation>GPUs: {gpus}, NICs: {nics}, Kerne: {cores}</translation>
    </message>
    <message>
        <source>Wrote {files} to {folder}.</source>
        <translation>Nach {folder} geschrieben: {files}.</translation>
    </message>
    <message>
        <source>Replace the files?</source>
        <translation>Dateien ersetzen?</translation>
    </message>
    <message>
        <source>These files are your own or were edited: {files}.</source>
        <translation>Diese Dateien stammen von Ihnen oder wurden bearbeitet: {files}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>A group of cores with the memory that is nearest to them. Other memory is slower.</source>
        <translation>Eine Gruppe von Kernen mit dem Speicher, der ihnen am nächsten ist. Anderer Speicher ist langsamer.</translation>
    </message>
    <message>
        <source>Several hardware threads on one core, also called hyper-threading.</source>
        <translation>Mehrere Hardware-Threads auf einem Kern, auch Hyper-Threading genannt.</translation>
    </message>
    <message>
        <source>High-bandwidth memory, stacked beside the processor.</source>
        <translation>Speicher mit hoher Bandbreite, neben dem Prozessor gestapelt.</translation>
    </message>
    <message>
        <source>A network adapter.</source>
        <translation>Ein Netzwerkadapter.</translation>
    </message>
    <message>
        <source>The NIC reads and writes GPU memory directly, without a copy in host memory.</source>
        <translation>Die NIC liest und schreibt GPU-Speicher direkt, ohne Kopie im Hauptspeicher.</translation>
    </message>
    <message>
        <source>A route over NVLink, direct or through an NVSwitch.</source>
        <translation>Eine Route über NVLink, direkt oder durch einen NVSwitch.</translation>
    </message>
    <message>
        <source>A route through one PCI switch.</source>
        <translation>Eine Route durch einen PCI-Switch.</translation>
    </message>
    <message>
        <source>A route through several PCI switches, but no CPU.</source>
        <translation>Eine Route durch mehrere PCI-Switches, aber keine CPU.</translation>
    </message>
    <message>
        <source>A GPU reaches a distant NIC over NVLink, through the GPU that is next to that NIC.</source>
        <translation>Eine GPU erreicht eine ferne NIC über NVLink, durch die GPU neben dieser NIC.</translation>
    </message>
    <message>
        <source>A route through the PCI host bridge of a CPU.</source>
        <translation>Eine Route durch die PCI-Host-Bridge einer CPU.</translation>
    </message>
    <message>
        <source>A route through the link between two CPUs.</source>
        <translation>Eine Route über die Verbindung zwischen zwei CPUs.</translation>
    </message>
    <message>
        <source>The data goes round all ranks. It has the best bandwidth, but its latency grows with their number.</source>
        <translation>Die Daten laufen im Kreis durch alle Ranks. Die Bandbreite ist am besten, aber die Latenz wächst mit ihrer Zahl.</translation>
    </message>
    <message>
        <source>The data goes up and down two binary trees. Its latency grows only with the logarithm of the node count.</source>
        <translation>Die Daten laufen zwei Binärbäume hinauf und hinab. Die Latenz wächst nur mit dem Logarithmus der Knotenzahl.</translation>
    </message>
    <message>
        <source>NVLink SHARP: the NVSwitch itself does the reduction.</source>
        <translation>NVLink SHARP: Der NVSwitch selbst führt die Reduktion aus.</translation>
    </message>
    <message>
        <source>NVLS within each node, and a tree between the nodes.</source>
        <translation>NVLS in jedem Knoten und ein Baum zwischen den Knoten.</translation>
    </message>
    <message>
        <source>The switches of the network do the reduction.</source>
        <translation>Die Switches des Netzes führen die Reduktion aus.</translation>
    </message>
    <message>
        <source>Parallel aggregated trees: AllGather and ReduceScatter in logarithmically many steps.</source>
        <translation>Parallel Aggregated Trees: AllGather und ReduceScatter in logarithmisch vielen Schritten.</translation>
    </message>
    <message>
        <source>The low-latency protocol. Half of every 8 bytes is a flag, so it has half the bandwidth.</source>
        <translation>Das Protokoll mit geringer Latenz. Die Hälfte von je 8 Bytes ist ein Flag, daher hat es die halbe Bandbreite.</translation>
    </message>
    <message>
        <source>A protocol with one flag in every 128 bytes: low latency at 94% of the bandwidth.</source>
        <translation>Ein Protokoll mit einem Flag je 128 Bytes: geringe Latenz bei 94 % der Bandbreite.</translation>
    </message>
    <message>
        <source>The protocol with the full bandwidth and the highest latency.</source>
        <translation>Das Protokoll mit der vollen Bandbreite und der höchsten Latenz.</translation>
    </message>
    <message>
        <source>Rings or trees that run side by side, each with a share of the data.</source>
        <translation>Ringe oder Bäume, die nebeneinander laufen, jeder mit einem Teil der Daten.</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Size over time, scaled so that it compares with the speed of a link at any number of ranks.</source>
        <translation>Größe durch Zeit, so skaliert, dass sie bei jeder Zahl von Ranks mit der Rate eines Links vergleichbar ist.</translation>
    </message>
    <message>
        <source>The order of HPL&apos;s matrix, which takes 8 N² bytes.</source>
        <translation>Die Ordnung der HPL-Matrix, die 8 N² Bytes belegt.</translation>
    </message>
    <message>
        <source>The size of the blocks in which HPL deals out and factors its matrix.</source>
        <translation>Die Größe der Blöcke, in denen HPL seine Matrix verteilt und zerlegt.</translation>
    </message>
    <message>
        <source>The rows and columns of HPL&apos;s grid of ranks.</source>
        <translation>Die Zeilen und Spalten des Prozessgitters von HPL.</translation>
    </message>
    <message>
        <source>The highest rate that HPL reaches.</source>
        <translation>Die höchste Rate, die HPL erreicht.</translation>
    </message>
    <message>
        <source>P-state</source>
        <translation>P-State</translation>
    </message>
    <message>
        <source>A step of the CPU frequency. For EAR, 1 is the nominal one and each further one is lower.</source>
        <translation>Eine Stufe der CPU-Frequenz. Bei EAR ist 1 die Nennfrequenz, jede weitere liegt tiefer.</translation>
    </message>
    <message>
        <source>Cycles per instruction.</source>
        <translation>Takte pro Befehl.</translation>
    </message>
    <message>
        <source>Memory transactions per instruction.</source>
        <translation>Speichertransaktionen pro Befehl.</translation>
    </message>
    <message>
        <source>A group of nodes in EAR&apos;s configuration, with a folder of coefficients.</source>
        <translation>Eine Gruppe von Knoten in der Konfiguration von EAR, mit einem Ordner für Koeffizienten.</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>This cannot be saved with the ending &quot;{ending}&quot;; choose one of the listed types.</source>
        <translation>Dies lässt sich nicht mit der Endung „{ending}“ speichern; wählen Sie einen der aufgeführten Typen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>In place of line {line}: {text}</source>
        <translation>Statt Zeile {line}: {text}</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next field, table or button</source>
        <translation>Zum nächsten Feld, zur nächsten Tabelle oder Schaltfläche</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>Menütaste</translation>
    </message>
    <message>
        <source>Export a table, or try a what-if on a part</source>
        <translation>Eine Tabelle exportieren oder ein Was-wäre-wenn an einer Komponente versuchen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel long work</source>
        <translation>Lange Berechnung abbrechen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;About ClusterTune</source>
        <translation>Über &amp;ClusterTune</translation>
    </message>
    <message>
        <source>About ClusterTune</source>
        <translation>Über ClusterTune</translation>
    </message>
    <message>
        <source>ClusterTune {version} turns one node topology file into a tuned job.

It is free software under the GNU General Public License, version 3 or later. The German and Chinese texts are machine translations.</source>
        <translation>ClusterTune {version} macht aus der Topologiedatei eines Knotens einen abgestimmten Job.

Es ist freie Software unter der GNU General Public License, Version 3 oder später. Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Show the &amp;whole picture</source>
        <translation>Ganzes &amp;Bild zeigen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>As the &amp;desktop</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>D&amp;ark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;Restore the default layout</source>
        <translation>Standardanordnung &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>Für diese Eingabe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Internal fault: {reason}</source>
        <translation>Interner Fehler: {reason}</translation>
    </message>
    <message>
        <source>A shell in the container evaluates this value once more.</source>
        <translation>Eine Shell im Container wertet diesen Wert noch einmal aus.</translation>
    </message>
    <message>
        <source>To keep it as it is, add --no-eval.</source>
        <translation>Mit --no-eval bleibt er unverändert.</translation>
    </message>
    <message>
        <source>{name} runs inside the container, where its folder is not mounted.</source>
        <translation>{name} läuft im Container, wo sein Ordner nicht eingehängt ist.</translation>
    </message>
    <message>
        <source>Unless the image or the site sets {name}, the container does not get these devices.</source>
        <translation>Setzt weder das Image noch der Standort {name}, bekommt der Container diese Geräte nicht.</translation>
    </message>
    <message>
        <source>--nv brings NVIDIA&apos;s driver into the container, but these GPUs are AMD&apos;s.</source>
        <translation>--nv bringt den Treiber von NVIDIA in den Container, diese GPUs sind aber von AMD.</translation>
    </message>
    <message>
        <source>The job asks for {asked} GPUs on a node that has {count}.</source>
        <translation>Der Job fordert {asked} GPUs auf einem Knoten an, der {count} hat.</translation>
    </message>
    <message>
        <source>sbatch reads a directive only in capitals and at the very start of a line.</source>
        <translation>sbatch liest eine Direktive nur in Großbuchstaben und ganz am Anfang der Zeile.</translation>
    </message>
    <message>
        <source>{all} ranks with {each} on a node need more than the job&apos;s {nodes} nodes.</source>
        <translation>{all} Ranks mit {each} je Knoten brauchen mehr als die {nodes} Knoten des Jobs.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s file of hosts names each one once for each of its ranks; count the different ones.</source>
        <translation>Die Hostdatei des Schedulers nennt jeden Host einmal je Rank; zählen Sie die verschiedenen.</translation>
    </message>
    <message>
        <source>ALCF&apos;s machines refuse a job that does not name its file systems with -l filesystems=.</source>
        <translation>Die Rechner des ALCF lehnen einen Job ab, der seine Dateisysteme nicht mit -l filesystems= nennt.</translation>
    </message>
    <message>
        <source>a step with several programs</source>
        <translation>ein Jobschritt mit mehreren Programmen</translation>
    </message>
    <message>
        <source>srun --mpi=list shows what the site has.</source>
        <translation>srun --mpi=list zeigt, was der Standort hat.</translation>
    </message>
    <message>
        <source>Slurm has no MPI plugin {name}.</source>
        <translation>Slurm hat kein MPI-Plugin {name}.</translation>
    </message>
    <message>
        <source>From version 5, Open MPI starts under srun only with PMIx.</source>
        <translation>Ab Version 5 startet Open MPI unter srun nur mit PMIx.</translation>
    </message>
    <message>
        <source>Unless this MPI was set up for PMIx, each rank starts as a job of its own.</source>
        <translation>Ist dieses MPI nicht für PMIx eingerichtet, startet jeder Rank als eigener Job.</translation>
    </message>
    <message>
        <source>The site profile has the MPI plugin {name}.</source>
        <translation>Das Standortprofil nennt das MPI-Plugin {name}.</translation>
    </message>
    <message>
        <source>The MPI library is taken to work with this plugin of Slurm&apos;s.</source>
        <translation>Es wird angenommen, dass die MPI-Bibliothek mit diesem Plugin von Slurm arbeitet.</translation>
    </message>
    <message>
        <source>{type} takes one number for each rank, and srun refuses a range.</source>
        <translation>{type} erwartet eine Zahl je Rank, und srun lehnt einen Bereich ab.</translation>
    </message>
    <message>
        <source>srun knows no such type of binding as {type}.</source>
        <translation>srun kennt keine Bindungsart {type}.</translation>
    </message>
    <message>
        <source>torchrun waits for {wanted} nodes, and the job has {nodes}.</source>
        <translation>torchrun wartet auf {wanted} Knoten, der Job hat aber {nodes}.</translation>
    </message>
    <message>
        <source>torchrun starts only on the first node, and waits there for the others.</source>
        <translation>torchrun startet nur auf dem ersten Knoten und wartet dort auf die anderen.</translation>
    </message>
    <message>
        <source>Each node looks for the rendezvous on itself.</source>
        <translation>Jeder Knoten sucht das Rendezvous bei sich selbst.</translation>
    </message>
    <message>
        <source>Without --node-rank or --rdzv-backend, every node claims to be the first.</source>
        <translation>Ohne --node-rank oder --rdzv-backend hält sich jeder Knoten für den ersten.</translation>
    </message>
    <message>
        <source>Start one torchrun on each node, with --nnodes, --rdzv-backend=c10d and the first host as --rdzv-endpoint.</source>
        <translation>Starten Sie auf jedem Knoten ein torchrun, mit --nnodes, --rdzv-backend=c10d und dem ersten Host als --rdzv-endpoint.</translation>
    </message>
    <message>
        <source>torchrun is told of one node, so each of the {nodes} trains by itself.</source>
        <translation>torchrun weiß nur von einem Knoten, also trainiert jeder der {nodes} für sich.</translation>
    </message>
    <message>
        <source>numactl runs inside the container, and the image is taken to have it.</source>
        <translation>numactl läuft im Container; es wird angenommen, dass das Image es enthält.</translation>
    </message>
    <message>
        <source>{name} is not exported, so the program does not get it.</source>
        <translation>{name} wird nicht exportiert und erreicht das Programm daher nicht.</translation>
    </message>
    <message>
        <source>The ranks give NCCL different lists of NICs, although it plans their rings together.</source>
        <translation>Die Ranks geben NCCL verschiedene Listen von NICs, obwohl es ihre Ringe gemeinsam plant.</translation>
    </message>
    <message>
        <source>Local rank {ranks}: {message}</source>
        <translation>Lokaler Rank {ranks}: {message}</translation>
    </message>
    <message>
        <source>This names CPUs by number, but the job does not ask for the whole node. Unless the partition gives whole nodes, the binding is refused.</source>
        <translation>Hier werden CPUs nach Nummer genannt, der Job fordert aber nicht den ganzen Knoten an. Vergibt die Partition keine ganzen Knoten, wird die Bindung abgelehnt.</translation>
    </message>
    <message>
        <source>Add --exclusive, or set whole_nodes in the site profile.</source>
        <translation>Fügen Sie --exclusive hinzu, oder setzen Sie whole_nodes im Standortprofil.</translation>
    </message>
    <message>
        <source>Without quotes, an argument that holds a blank reaches the program as several.</source>
        <translation>Ohne Anführungszeichen erreicht ein Argument mit Leerzeichen das Programm als mehrere.</translation>
    </message>
    <message>
        <source>A program built with GCC ignores KMP_AFFINITY.</source>
        <translation>Ein mit GCC gebautes Programm ignoriert KMP_AFFINITY.</translation>
    </message>
    <message>
        <source>The launcher counts hardware threads, so {threads} threads share {cores} cores while other cores idle.</source>
        <translation>Der Launcher zählt Hardware-Threads, daher teilen sich {threads} Threads {cores} Kerne, während andere Kerne brachliegen.</translation>
    </message>
    <message>
        <source>Count cores: give srun --threads-per-core=1, and Open MPI no hwtcpus. If that is the site&apos;s default, set one_thread_per_core in its profile.</source>
        <translation>Zählen Sie Kerne: srun mit --threads-per-core=1, Open MPI ohne hwtcpus. Ist das die Vorgabe des Standorts, setzen Sie one_thread_per_core in seinem Profil.</translation>
    </message>
    <message>
        <source>{name} counts the ranks of the whole job, so this fits only the first node.</source>
        <translation>{name} zählt die Ranks des ganzen Jobs, daher passt das nur auf dem ersten Knoten.</translation>
    </message>
    <message>
        <source>The number within a node is {name}.</source>
        <translation>Die Nummer innerhalb eines Knotens ist {name}.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The GPU is far from the cores, and dealing the GPUs differently would bring it nearer.</source>
        <translation>Die GPU liegt fern der Kerne; eine andere Verteilung der GPUs brächte sie näher heran.</translation>
    </message>
    <message>
        <source>Cores and memory beside the GPU&apos;s own NUMA node are used, so that more cores and memory channels work.</source>
        <translation>Kerne und Speicher neben dem NUMA-Knoten der GPU werden genutzt, damit mehr Kerne und Speicherkanäle arbeiten.</translation>
    </message>
    <message>
        <source>No GPU is assigned.</source>
        <translation>Es ist keine GPU zugewiesen.</translation>
    </message>
    <message>
        <source>The NIC is far, although a nearer one is to be had.</source>
        <translation>Die NIC liegt fern, obwohl eine nähere verfügbar ist.</translation>
    </message>
    <message>
        <source>The NIC&apos;s port is down.</source>
        <translation>Der Port der NIC ist inaktiv.</translation>
    </message>
    <message>
        <source>The binding includes cores that are reserved, and so not part of the job.</source>
        <translation>Die Bindung umfasst Kerne, die reserviert sind und daher nicht zum Job gehören.</translation>
    </message>
    <message>
        <source>The binding includes cores that serve the communication library.</source>
        <translation>Die Bindung umfasst Kerne, die der Kommunikationsbibliothek dienen.</translation>
    </message>
    <message>
        <source>No CPUs are assigned, so those of the other ranks are used.</source>
        <translation>Es sind keine CPUs zugewiesen, daher werden die der anderen Ranks genutzt.</translation>
    </message>
    <message>
        <source>The cores are in more than one package, so threads use far memory.</source>
        <translation>Die Kerne liegen in mehr als einem Sockel, daher nutzen Threads fernen Speicher.</translation>
    </message>
    <message>
        <source>The memory is bound away from the cores.</source>
        <translation>Der Speicher ist fern der Kerne gebunden.</translation>
    </message>
    <message>
        <source>how the job comes to run this script</source>
        <translation>wie der Job dieses Skript ausführt</translation>
    </message>
    <message>
        <source>a job of several parts</source>
        <translation>ein Job aus mehreren Teilen</translation>
    </message>
    <message>
        <source>The job asks for {asked} CPUs on a node that has {count}.</source>
        <translation>Der Job verlangt {asked} CPUs auf einem Knoten, der {count} hat.</translation>
    </message>
    <message>
        <source>The job asks for more memory than the node&apos;s {size}.</source>
        <translation>Der Job verlangt mehr Speicher als die {size} des Knotens.</translation>
    </message>
    <message>
        <source>--mem=0 asks for all of it.</source>
        <translation>--mem=0 verlangt den ganzen Speicher.</translation>
    </message>
    <message>
        <source>A blank follows the backslash, so the command ends here and the next line is one of its own.</source>
        <translation>Auf den Backslash folgt ein Leerzeichen, daher endet der Befehl hier, und die nächste Zeile ist ein eigener.</translation>
    </message>
    <message>
        <source>With blanks around =, this sets no variable.</source>
        <translation>Mit Leerzeichen um = setzt dies keine Variable.</translation>
    </message>
    <message>
        <source>how Open MPI deals a list of CPUs</source>
        <translation>wie Open MPI eine Liste von CPUs verteilt</translation>
    </message>
    <message>
        <source>Open MPI 4 refuses several cores for a rank that is mapped by core.</source>
        <translation>Open MPI 4 lehnt mehrere Kerne für einen Rank ab, der nach Kernen verteilt wird.</translation>
    </message>
    <message>
        <source>srun asks for {asked} nodes, and the job has {nodes}.</source>
        <translation>srun verlangt {asked} Knoten, und der Job hat {nodes}.</translation>
    </message>
    <message>
        <source>{ranks} ranks of {each} CPUs need more than the {count} that the job asks for.</source>
        <translation>{ranks} Ranks mit je {each} CPUs brauchen mehr als die {count}, die der Job verlangt.</translation>
    </message>
    <message>
        <source>With --export={list}, srun does not pass {name} on.</source>
        <translation>Mit --export={list} gibt srun {name} nicht weiter.</translation>
    </message>
    <message>
        <source>Give srun --export=ALL. It inherits the option from the job.</source>
        <translation>Geben Sie srun --export=ALL. Es erbt die Option vom Job.</translation>
    </message>
    <message>
        <source>This mpiexec is taken to be that of PALS.</source>
        <translation>Es wird angenommen, dass dies das mpiexec von PALS ist.</translation>
    </message>
    <message>
        <source>What stands before {name} is taken to run it, and to change no binding.</source>
        <translation>Es wird angenommen, dass das, was vor {name} steht, es ausführt und keine Bindung ändert.</translation>
    </message>
    <message>
        <source>Each rank takes the next {each} GPUs, and there are only {count}.</source>
        <translation>Jeder Rank nimmt die nächsten {each} GPUs, und es gibt nur {count}.</translation>
    </message>
    <message>
        <source>With a rank for each GPU, use -g 1.</source>
        <translation>Verwenden Sie bei einem Rank je GPU -g 1.</translation>
    </message>
    <message>
        <source>The launch on line {line} runs at the same time, and also on the cores {list}.</source>
        <translation>Der Start in Zeile {line} läuft gleichzeitig und ebenfalls auf den Kernen {list}.</translation>
    </message>
    <message>
        <source>Give each launch cores or hosts of its own.</source>
        <translation>Geben Sie jedem Start eigene Kerne oder Hosts.</translation>
    </message>
    <message>
        <source>Slurm has no option --{name}.</source>
        <translation>Slurm hat keine Option --{name}.</translation>
    </message>
    <message>
        <source>Perhaps --{name} is meant.</source>
        <translation>Vielleicht ist --{name} gemeint.</translation>
    </message>
    <message>
        <source>Several options begin like that. Write the name in full.</source>
        <translation>Mehrere Optionen beginnen so. Schreiben Sie den Namen aus.</translation>
    </message>
    <message>
        <source>The script ends while this runs in the background, and the scheduler then ends it too.</source>
        <translation>Das Skript endet, während dies im Hintergrund läuft, und der Scheduler beendet es dann ebenfalls.</translation>
    </message>
    <message>
        <source>End the script with wait.</source>
        <translation>Beenden Sie das Skript mit wait.</translation>
    </message>
    <message>
        <source>Without a launcher this runs only on the first of the {nodes} nodes, unless it starts its own ranks.</source>
        <translation>Ohne Launcher läuft dies nur auf dem ersten der {nodes} Knoten, sofern es seine Ranks nicht selbst startet.</translation>
    </message>
    <message>
        <source>Start it with srun.</source>
        <translation>Starten Sie es mit srun.</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::AffinityPage</name>
    <message>
        <source>Ranks of each node</source>
        <translation>Ranks pro Knoten</translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation>Affinität</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Give the selection to</source>
        <translation>Auswahl zuweisen an</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>one for each GPU</source>
        <translation>einer pro GPU</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Spread over the package</source>
        <translation>Über den Sockel verteilt</translation>
    </message>
    <message>
        <source>Nearest to the GPU only</source>
        <translation>Nur nahe der GPU</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>CPUs such as 0,8</source>
        <translation>CPUs wie 0,8</translation>
    </message>
    <message>
        <source>Use all hardware threads</source>
        <translation>Alle Hardware-Threads nutzen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Cores a rank</source>
        <translation>Kerne/Rank</translation>
    </message>
    <message>
        <source>as many as fit</source>
        <translation>so viele wie möglich</translation>
    </message>
    <message>
        <source>Worker cores</source>
        <translation>Worker-Kerne</translation>
    </message>
    <message>
        <source>for MLSL or oneCCL</source>
        <translation>für MLSL oder oneCCL</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>all, or such as 0,1</source>
        <translation>alle oder z. B. 0,1</translation>
    </message>
    <message>
        <source>GPUs a rank</source>
        <translation>GPUs/Rank</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tiles</translation>
    </message>
    <message>
        <source>Only if needed</source>
        <translation>Nur bei Bedarf</translation>
    </message>
    <message>
        <source>Rank order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>By GPU</source>
        <translation>Nach GPU</translation>
    </message>
    <message>
        <source>By CPU</source>
        <translation>Nach CPU</translation>
    </message>
    <message>
        <source>Kind of core</source>
        <translation>Kerntyp</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The usual policy</source>
        <translation>Übliche Policy</translation>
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
        <translation>Layout übernehmen</translation>
    </message>
    <message>
        <source>Adopt the corrected one</source>
        <translation>Korrigiertes übernehmen</translation>
    </message>
    <message>
        <source>Save the corrected scripts…</source>
        <translation>Korrigierte Skripte speichern…</translation>
    </message>
    <message>
        <source>Ranks of the audited script</source>
        <translation>Ranks des geprüften Skripts</translation>
    </message>
    <message>
        <source>Drop a job script and its wrappers here, to see what they would bind. Nothing is run.</source>
        <translation>Ziehen Sie ein Jobskript und seine Wrapper hierher, um zu sehen, was sie binden würden. Nichts wird ausgeführt.</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>Es wurde kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>Errors and warnings: %1. The ranks that they concern are lit.</source>
        <translation>Fehler und Warnungen: %1. Die betroffenen Ranks sind hervorgehoben.</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ChannelsView</name>
    <message>
        <source>Find the best rings that the links allow</source>
        <translation>Die besten Ringe suchen, die die Links erlauben</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>The load of each link</source>
        <translation>Die Last jedes Links</translation>
    </message>
    <message>
        <source>What the channels carry</source>
        <translation>Was die Kanäle übertragen</translation>
    </message>
    <message>
        <source>At one speed</source>
        <translation>Gleich schnell</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ChipBar</name>
    <message>
        <source>What-ifs</source>
        <translation>Was-wäre-wenn</translation>
    </message>
    <message>
        <source>Take this away</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Merged with %1</source>
        <translation>Zusammengeführt mit %1</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Was wäre, wenn: %1</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::CollectivesPage</name>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Winner map</source>
        <translation>Siegerkarte</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Best rings</source>
        <translation>Beste Ringe</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>As the GPUs need</source>
        <translation>Je nach GPUs</translation>
    </message>
    <message>
        <source>RCCL as in topo_expl</source>
        <translation>RCCL wie in topo_expl</translation>
    </message>
    <message>
        <source>Your version</source>
        <translation>Ihre Version</translation>
    </message>
    <message>
        <source>such as 2.27.5</source>
        <translation>z. B. 2.27.5</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>such as NCCL_ALGO=Ring</source>
        <translation>z. B. NCCL_ALGO=Ring</translation>
    </message>
    <message>
        <source>Find the best rings</source>
        <translation>Beste Ringe suchen</translation>
    </message>
    <message>
        <source>Keep this curve for comparison</source>
        <translation>Kurve zum Vergleich merken</translation>
    </message>
    <message>
        <source>Export the table, tuner or rings…</source>
        <translation>Tabelle, Tuner, Ringe exportieren…</translation>
    </message>
    <message>
        <source>Check a graph file…</source>
        <translation>Graphdatei prüfen…</translation>
    </message>
    <message>
        <source>Check an NCCL_GRAPH_FILE</source>
        <translation>NCCL_GRAPH_FILE prüfen</translation>
    </message>
    <message>
        <source>Forecast the real times</source>
        <translation>Echte Zeiten prognostizieren</translation>
    </message>
    <message>
        <source>Measured logs</source>
        <translation>Messlogs</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>of nccl-tests</source>
        <translation>von nccl-tests</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>path of the file</source>
        <translation>Pfad der Datei</translation>
    </message>
    <message>
        <source>Load logs…</source>
        <translation>Logs laden…</translation>
    </message>
    <message>
        <source>Load logs of nccl-tests</source>
        <translation>Logs von nccl-tests laden</translation>
    </message>
    <message>
        <source>Save the calibration…</source>
        <translation>Kalibrierung speichern…</translation>
    </message>
    <message>
        <source>Calibration (*.toml)</source>
        <translation>Kalibrierung (*.toml)</translation>
    </message>
    <message>
        <source>Save the measured winners…</source>
        <translation>Gemessene Sieger speichern…</translation>
    </message>
    <message>
        <source>Tuner plugin&apos;s file (*.conf)</source>
        <translation>Datei für das Tuner-Plug-in (*.conf)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Table in Markdown (*.md)</source>
        <translation>Tabelle in Markdown (*.md)</translation>
    </message>
    <message>
        <source>NCCL_GRAPH_FILE with the best rings (*.xml)</source>
        <translation>NCCL_GRAPH_FILE mit den besten Ringen (*.xml)</translation>
    </message>
    <message>
        <source>NCCL_RINGS with the best rings (*.rings)</source>
        <translation>NCCL_RINGS mit den besten Ringen (*.rings)</translation>
    </message>
    <message>
        <source>Variables as shell lines (*.sh)</source>
        <translation>Variablen als Shell-Zeilen (*.sh)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::CommandBar</name>
    <message>
        <source>Command line</source>
        <translation>Kommandozeile</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::CurvesView</name>
    <message>
        <source>Tuning table</source>
        <translation>Tuning-Tabelle</translation>
    </message>
    <message>
        <source>Where each entry stands at this size</source>
        <translation>Status jedes Eintrags bei dieser Größe</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FileDialogs</name>
    <message>
        <source>Node description (*.toml)</source>
        <translation>Knotenbeschreibung (*.toml)</translation>
    </message>
    <message>
        <source>hwloc XML (*.xml)</source>
        <translation>hwloc-XML (*.xml)</translation>
    </message>
    <message>
        <source>NCCL topology with GPUs and ports (*.xml)</source>
        <translation>NCCL-Topologie mit GPUs und Ports (*.xml)</translation>
    </message>
    <message>
        <source>NCCL_TOPO_FILE with the PCI tree alone (*.xml)</source>
        <translation>NCCL_TOPO_FILE nur mit dem PCI-Baum (*.xml)</translation>
    </message>
    <message>
        <source>Picture (*.svg)</source>
        <translation>Bild (*.svg)</translation>
    </message>
    <message>
        <source>Topologies (*.xml *.toml *.txt)</source>
        <translation>Topologien (*.xml *.toml *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Project (*.toml)</source>
        <translation>Projekt (*.toml)</translation>
    </message>
    <message>
        <source>Save the project?</source>
        <translation>Projekt speichern?</translation>
    </message>
    <message>
        <source>It has changes that would be lost.</source>
        <translation>Es enthält Änderungen, die sonst verloren gehen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Merge a second view of this node</source>
        <translation>Mit einer zweiten Sicht auf diesen Knoten zusammenführen</translation>
    </message>
    <message>
        <source>Open the topology that the virtual machine sees</source>
        <translation>Die Topologie öffnen, die die virtuelle Maschine sieht</translation>
    </message>
    <message>
        <source>Save the node</source>
        <translation>Knoten speichern</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FileView</name>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>This file is not written; the findings say why.</source>
        <translation>Diese Datei wird nicht geschrieben; die Befunde nennen den Grund.</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FindingsPanel</name>
    <message>
        <source>Findings and assumptions</source>
        <translation>Befunde und Annahmen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FitViews</name>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>On the fit&apos;s own data</source>
        <translation>Auf Trainingsdaten</translation>
    </message>
    <message>
        <source>As EAR judges its fit. Otherwise each kernel is predicted by a fit without it.</source>
        <translation>So bewertet EAR seinen Fit. Sonst wird jeder Kernel von einem Fit ohne ihn vorhergesagt.</translation>
    </message>
    <message>
        <source>Errors in time</source>
        <translation>Fehler der Zeit</translation>
    </message>
    <message>
        <source>Errors in power</source>
        <translation>Fehler der Leistung</translation>
    </message>
    <message>
        <source>Runs by node</source>
        <translation>Läufe nach Knoten</translation>
    </message>
    <message>
        <source>Runs by kernel</source>
        <translation>Läufe nach Kernel</translation>
    </message>
    <message>
        <source>Errors of the models</source>
        <translation>Fehler der Modelle</translation>
    </message>
    <message>
        <source>What the policies would pick</source>
        <translation>Was die Policies wählen würden</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FleetPage</name>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Drop a folder or several topology files here.

Equal nodes are grouped, and the odd ones are named with what differs.</source>
        <translation>Ziehen Sie einen Ordner oder mehrere Topologiedateien hierher.

Gleiche Knoten werden gruppiert, abweichende mit ihren Unterschieden genannt.</translation>
    </message>
    <message>
        <source>Groups of equal nodes</source>
        <translation>Gruppen gleicher Knoten</translation>
    </message>
    <message>
        <source>Differences of the chosen group</source>
        <translation>Unterschiede der gewählten Gruppe</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::FleetPanel</name>
    <message>
        <source>Open a node of this group</source>
        <translation>Knoten dieser Gruppe öffnen</translation>
    </message>
    <message>
        <source>Compare a folder…</source>
        <translation>Ordner vergleichen…</translation>
    </message>
    <message>
        <source>Compare files…</source>
        <translation>Dateien vergleichen…</translation>
    </message>
    <message>
        <source>No files yet? A job gathers them:</source>
        <translation>Noch keine Dateien? Ein Job sammelt sie:</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>such as gpu[001-064]</source>
        <translation>z. B. gpu[001-064]</translation>
    </message>
    <message>
        <source>Write the Slurm job…</source>
        <translation>Slurm-Job schreiben…</translation>
    </message>
    <message>
        <source>Details of the group</source>
        <translation>Details der Gruppe</translation>
    </message>
    <message>
        <source>Compare the nodes in a folder</source>
        <translation>Knoten in einem Ordner vergleichen</translation>
    </message>
    <message>
        <source>Compare nodes</source>
        <translation>Knoten vergleichen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ForecastView</name>
    <message>
        <source>What the library used</source>
        <translation>Was die Bibliothek nutzte</translation>
    </message>
    <message>
        <source>Measured run</source>
        <translation>Gemessener Lauf</translation>
    </message>
    <message>
        <source>Forecast by size</source>
        <translation>Prognose nach Größe</translation>
    </message>
    <message>
        <source>Turn on the forecast, or drop a log of nccl-tests here.</source>
        <translation>Schalten Sie die Prognose ein oder ziehen Sie ein Log von nccl-tests hierher.</translation>
    </message>
    <message>
        <source>Our own prediction, fitted to published runs. Drop a log of nccl-tests here to compare yours.</source>
        <translation>Unsere eigene Vorhersage, an veröffentlichte Läufe angepasst. Ziehen Sie zum Vergleich Ihr Log von nccl-tests hierher.</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::HeatMap</name>
    <message>
        <source>The way between every two devices</source>
        <translation>Der Weg zwischen je zwei Geräten</translation>
    </message>
    <message>
        <source>The node has no GPU and no network port.</source>
        <translation>Der Knoten hat keine GPU und keinen Netzwerkport.</translation>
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
        <translation>HPL.dat speichern…</translation>
    </message>
    <message>
        <source>Export the job…</source>
        <translation>Job exportieren…</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>As the node needs</source>
        <translation>Je nach Knoten</translation>
    </message>
    <message>
        <source>Memory share</source>
        <translation>Speicheranteil</translation>
    </message>
    <message>
        <source>such as 80%</source>
        <translation>z. B. 80%</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>such as 20m</source>
        <translation>z. B. 20m</translation>
    </message>
    <message>
        <source>A short smoke test</source>
        <translation>Kurzer Funktionstest</translation>
    </message>
    <message>
        <source>Sweep over NB and grids</source>
        <translation>NB und Gitter variieren</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>logs of earlier runs</source>
        <translation>Logs früherer Läufe</translation>
    </message>
    <message>
        <source>Load results…</source>
        <translation>Ergebnisse laden…</translation>
    </message>
    <message>
        <source>Load HPL&apos;s logs</source>
        <translation>HPL-Logs laden</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>order of the matrix</source>
        <translation>Ordnung der Matrix</translation>
    </message>
    <message>
        <source>block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>such as 4x2</source>
        <translation>z. B. 4x2</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Peak</translation>
    </message>
    <message>
        <source>Gflop/s of one node</source>
        <translation>Gflop/s eines Knotens</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>For HPC Challenge</source>
        <translation>Für HPC Challenge</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Der Job</translation>
    </message>
    <message>
        <source>It takes its scheduler, hosts and container from the Job page.</source>
        <translation>Er übernimmt Scheduler, Hosts und Container von der Seite „Job“.</translation>
    </message>
    <message>
        <source>Node counts</source>
        <translation>Knotenzahlen</translation>
    </message>
    <message>
        <source>such as 1,2,4,8</source>
        <translation>z. B. 1,2,4,8</translation>
    </message>
    <message>
        <source>hpl.sh flags</source>
        <translation>hpl.sh-Flags</translation>
    </message>
    <message>
        <source>As the image needs</source>
        <translation>Je nach Image</translation>
    </message>
    <message>
        <source>Single-node runs on each host</source>
        <translation>Einzelläufe auf jedem Host</translation>
    </message>
    <message>
        <source>Save HPL.dat</source>
        <translation>HPL.dat speichern</translation>
    </message>
    <message>
        <source>HPL&apos;s input (*.dat)</source>
        <translation>HPL-Eingabe (*.dat)</translation>
    </message>
    <message>
        <source>HPC Challenge&apos;s input (*.txt)</source>
        <translation>Eingabe für HPC Challenge (*.txt)</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::HplPane</name>
    <message>
        <source>The process grid over the nodes</source>
        <translation>Das Prozessgitter über den Knoten</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>The first row is the plan. Double-click another to take it.</source>
        <translation>Die erste Zeile ist der Plan. Ein Doppelklick übernimmt eine andere.</translation>
    </message>
    <message>
        <source>Share of the memory</source>
        <translation>Anteil am Speicher</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Process grid</source>
        <translation>Prozessgitter</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Each choice with its reason</source>
        <translation>Jede Wahl mit ihrem Grund</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Inspector</name>
    <message>
        <source>Details of the selection</source>
        <translation>Details der Auswahl</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::JobPage</name>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Copy file</source>
        <translation>Datei kopieren</translation>
    </message>
    <message>
        <source>Export all files…</source>
        <translation>Alle Dateien exportieren…</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>Programm und Argumente</translation>
    </message>
    <message>
        <source>such as ./app --steps 100</source>
        <translation>z. B. ./app --steps 100</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>Laut Standort</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Launcher</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>such as 30m or 2h</source>
        <translation>z. B. 30m oder 2h</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>the site&apos;s</source>
        <translation>laut Standort</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Every rank sees all GPUs</source>
        <translation>Jeder Rank sieht alle GPUs</translation>
    </message>
    <message>
        <source>Run a probe of the binding</source>
        <translation>Bindungstest ausführen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>the program&apos;s</source>
        <translation>wie das Programm</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>such as gpu[01-04]</source>
        <translation>z. B. gpu[01-04]</translation>
    </message>
    <message>
        <source>Site profile</source>
        <translation>Standortprofil</translation>
    </message>
    <message>
        <source>path of the file</source>
        <translation>Pfad der Datei</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>OpenMP</source>
        <translation>OpenMP</translation>
    </message>
    <message>
        <source>The usual form</source>
        <translation>Übliche Form</translation>
    </message>
    <message>
        <source>NICs for</source>
        <translation>NICs für</translation>
    </message>
    <message>
        <source>The fabric&apos;s library</source>
        <translation>Bibliothek der Fabric</translation>
    </message>
    <message>
        <source>Bind in the wrapper</source>
        <translation>Im Wrapper binden</translation>
    </message>
    <message>
        <source>Only part of a node</source>
        <translation>Nur Teil eines Knotens</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>such as app.sif</source>
        <translation>z. B. app.sif</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>As the image needs</source>
        <translation>Je nach Image</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Mounts</translation>
    </message>
    <message>
        <source>such as /data:/data</source>
        <translation>z. B. /data:/data</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>Ihre eigenen</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>such as 23.02</source>
        <translation>z. B. 23.02</translation>
    </message>
    <message>
        <source>Load scripts…</source>
        <translation>Skripte laden…</translation>
    </message>
    <message>
        <source>Load a job script and its wrappers</source>
        <translation>Jobskript und seine Wrapper laden</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::LearningPage</name>
    <message>
        <source>Learning</source>
        <translation>Lernphase</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Koeffizienten</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Güte</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The kernels to build</source>
        <translation>Die zu bauenden Kernel</translation>
    </message>
    <message>
        <source>Kernel times so far</source>
        <translation>Bisherige Kernel-Zeiten</translation>
    </message>
    <message>
        <source>Load runs…</source>
        <translation>Läufe laden…</translation>
    </message>
    <message>
        <source>Load EAR&apos;s runs</source>
        <translation>EAR-Läufe laden</translation>
    </message>
    <message>
        <source>Load a folder of runs…</source>
        <translation>Ordner mit Läufen laden…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>a synthetic example</source>
        <translation>synthetisches Beispiel</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Export the coefficients…</source>
        <translation>Koeffizienten exportieren…</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>such as node[01-64]</source>
        <translation>z. B. node[01-64]</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>all hosts</source>
        <translation>alle Hosts</translation>
    </message>
    <message>
        <source>P-states</source>
        <translation>P-States</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>such as bt-mz=C:600</source>
        <translation>z. B. bt-mz=C:600</translation>
    </message>
    <message>
        <source>Export the jobs…</source>
        <translation>Jobs exportieren…</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Policies</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Einbuße</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Default GHz</source>
        <translation>Standard-GHz</translation>
    </message>
    <message>
        <source>as EAR ships</source>
        <translation>EAR-Vorgabe</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>EAR&apos;s flags</source>
        <translation>EAR-Flags</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>Laut Standort</translation>
    </message>
    <message>
        <source>Start with Intel&apos;s mpirun</source>
        <translation>Mit Intels mpirun starten</translation>
    </message>
    <message>
        <source>Keep runs with turbo</source>
        <translation>Läufe mit Turbo behalten</translation>
    </message>
    <message>
        <source>Keep ordinary runs</source>
        <translation>Normale Läufe behalten</translation>
    </message>
    <message>
        <source>Skip incomplete nodes</source>
        <translation>Unvollständige Knoten auslassen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Settings and details</source>
        <translation>Einstellungen und Details</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Menus</name>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save the project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Merge a second view…</source>
        <translation>Mit zweiter Sicht &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Save the no&amp;de as…</source>
        <translation>&amp;Knoten speichern unter…</translation>
    </message>
    <message>
        <source>Save NCCL&apos;s topology for a &amp;virtual machine…</source>
        <translation>NCCL-Topologie für eine &amp;virtuelle Maschine speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>&amp;Paste a file or its text</source>
        <translation>Datei oder ihren Text &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste a &amp;second view</source>
        <translation>&amp;Zweite Sicht einfügen</translation>
    </message>
    <message>
        <source>&amp;Find a part</source>
        <translation>Komponente &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;What if</source>
        <translation>&amp;Was wäre, wenn</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::NodeGallery</name>
    <message>
        <source>Built-in nodes</source>
        <translation>Eingebaute Knoten</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::NodePage</name>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>For what the file lacks or gets wrong:</source>
        <translation>Falls in der Datei fehlend oder falsch:</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU-Modell</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>such as 40G</source>
        <translation>z. B. 40G</translation>
    </message>
    <message>
        <source>Node memory</source>
        <translation>Hauptspeicher</translation>
    </message>
    <message>
        <source>such as 512G</source>
        <translation>z. B. 512G</translation>
    </message>
    <message>
        <source>NIC speed</source>
        <translation>NIC-Rate</translation>
    </message>
    <message>
        <source>such as 200G</source>
        <translation>z. B. 200G</translation>
    </message>
    <message>
        <source>Take all ports to be up</source>
        <translation>Alle Ports als aktiv annehmen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::NodeTreesView</name>
    <message>
        <source>The trees between nodes</source>
        <translation>Die Bäume zwischen den Knoten</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Opener</name>
    <message>
        <source>Open a topology, a project, scripts or logs</source>
        <translation>Topologie, Projekt, Skripte oder Logs öffnen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Page</name>
    <message>
        <source>Views of the page</source>
        <translation>Ansichten der Seite</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::PartTree</name>
    <message>
        <source>Find a name, address or CPU</source>
        <translation>Name, Adresse oder CPU suchen</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Parts of the node</source>
        <translation>Komponenten des Knotens</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::PictureView</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Ganzes Bild zeigen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Export as SVG, PDF or PNG</source>
        <translation>Als SVG, PDF oder PNG exportieren</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::PlotView</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Export as SVG, PDF or PNG, or the numbers as CSV</source>
        <translation>Als SVG, PDF oder PNG exportieren, oder die Zahlen als CSV</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ProjectBar</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Diese Maschine</translation>
    </message>
    <message>
        <source>&amp;Node</source>
        <translation>&amp;Knoten</translation>
    </message>
    <message>
        <source>Node &amp;count</source>
        <translation>Knoten&amp;zahl</translation>
    </message>
    <message>
        <source>remove gpu3, or right-click a part</source>
        <translation>remove gpu3, oder Rechtsklick im Bild</translation>
    </message>
    <message>
        <source>&amp;What if</source>
        <translation>&amp;Was wäre, wenn</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Ranks: %L1</source>
        <translation>Ranks: %L1</translation>
    </message>
    <message>
        <source>%1    Library: %2</source>
        <translation>%1    Bibliothek: %2</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::ProjectPage</name>
    <message>
        <source>After the what-if</source>
        <translation>Nach dem Was-wäre-wenn</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen. %1</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::TopologyView</name>
    <message>
        <source>Picture of the node</source>
        <translation>Bild des Knotens</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::WelcomePage</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Or try a built-in node</source>
        <translation>Oder einen eingebauten Knoten ausprobieren</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Examine this machine</source>
        <translation>Diesen Rechner untersuchen</translation>
    </message>
    <message>
        <source>Drop or paste a topology, a project, a job script or a log anywhere in this window. To get the topology of a node, run there:</source>
        <translation>Ziehen Sie eine Topologie, ein Projekt, ein Jobskript oder ein Log in dieses Fenster oder fügen Sie es ein. Die Topologie eines Knotens erhalten Sie dort mit:</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::WhatIfPanel</name>
    <message>
        <source>What the what-if changes</source>
        <translation>Was das Was-wäre-wenn ändert</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::WinnerMapView</name>
    <message>
        <source>Map of the winner over size and node count</source>
        <translation>Karte des Siegers über Größe und Knotenzahl</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Workbench</name>
    <message>
        <source>Restore the unsaved work?</source>
        <translation>Ungespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>ClusterTune ended with a project that was never saved.</source>
        <translation>ClusterTune endete mit einem Projekt, das nie gespeichert wurde.</translation>
    </message>
    <message>
        <source>ClusterTune ended with unsaved changes to %1.</source>
        <translation>ClusterTune endete mit ungespeicherten Änderungen an %1.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>&amp;Später fragen</translation>
    </message>
</context>
<context>
    <name>clustertune::gui::Worker</name>
    <message>
        <source>Cancelled. The last result stays.</source>
        <translation>Abgebrochen. Das letzte Ergebnis bleibt.</translation>
    </message>
    <message>
        <source>Preparing the files</source>
        <translation>Dateien werden vorbereitet</translation>
    </message>
</context>
</TS>
